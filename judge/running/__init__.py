"""Load a submission in the sandbox and run its cases, again wherever a result is in doubt."""
