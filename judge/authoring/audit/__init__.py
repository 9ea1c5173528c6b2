"""Find the faults that a problem's cases miss, for `judge audit`."""
