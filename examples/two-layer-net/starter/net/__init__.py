"""A net with two layers, and its backward pass."""
