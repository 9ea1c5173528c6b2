"""`judge verify` grades a problem's reference and samples."""
