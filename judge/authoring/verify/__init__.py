"""Grade a problem's reference and samples, for `judge verify`."""
