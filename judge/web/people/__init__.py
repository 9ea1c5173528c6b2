"""Keep accounts, courses and their members."""
