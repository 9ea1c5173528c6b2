"""`judge record` stores the reference's answers and the samples' mistakes."""
