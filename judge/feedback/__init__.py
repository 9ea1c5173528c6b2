"""Turn failed cases into the things to fix, and put them into words."""
