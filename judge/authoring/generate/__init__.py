"""Store fresh hidden cases, for `judge generate`."""
