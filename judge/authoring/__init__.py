"""Hold the instructor's commands: a folder for each verb, and what they share beside them."""
