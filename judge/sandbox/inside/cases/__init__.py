"""Surround a running case: its seeds, what it may not use, and what it leaves behind."""
