"""Write a problem to start from, for `judge new`."""
