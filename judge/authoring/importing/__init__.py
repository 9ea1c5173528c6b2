"""Turns an nbgrader or an Otter notebook into a problem."""
