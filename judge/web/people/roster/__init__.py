"""Bring a list of people into a course: read it, plan what it would do, and then do that."""

MAX_ROWS = 20_000
