"""Compare what a submission did with what the cases expect, and make a `Result` of it."""
