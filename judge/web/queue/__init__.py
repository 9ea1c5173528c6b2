"""The way of a submission from its stored row to its one result."""
