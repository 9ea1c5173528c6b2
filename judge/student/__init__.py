"""Serve students where they work: starters, watched files, debuggers, notebooks and pytest."""
