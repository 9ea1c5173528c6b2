"""Disguised copies and honest solutions, all model-written, for benchmarks/similarity.py."""
