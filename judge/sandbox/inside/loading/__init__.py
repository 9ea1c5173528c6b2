"""Load a submission in a child: run its statements, and serve its imports."""
