"""Find submissions that are alike, without running them. `compare.compare` is the way in."""
