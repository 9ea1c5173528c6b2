"""`judge audit` finds the faults that a problem's cases miss."""
