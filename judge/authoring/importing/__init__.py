"""Turn a graded notebook or a test suite into a problem, for `judge import`."""
