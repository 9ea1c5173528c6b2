"""Store the reference's answers and the samples' mistakes, for `judge record`."""
