"""Hold the code that runs in the fork server and its children. It must stay quick to import."""
