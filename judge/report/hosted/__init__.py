"""Render a result for a hosted grader. A format is in the file that `--format` names."""
