"""Benchmarks of `judge serve`, each on a site of its own."""
