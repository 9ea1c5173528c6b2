"""Render the results of a whole class as one page for the instructor."""
