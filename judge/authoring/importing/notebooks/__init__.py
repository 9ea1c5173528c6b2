"""Turn an nbgrader or an Otter notebook into a problem."""
