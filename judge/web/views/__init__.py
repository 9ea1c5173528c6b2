"""The pages. Each view checks access, reads a form, and calls the module that does the work."""
