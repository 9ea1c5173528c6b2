"""Compare what a submission gave with what a case expects."""
