"""`judge new` writes a problem to start from."""
