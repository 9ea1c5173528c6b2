"""`judge generate` stores fresh hidden cases."""
