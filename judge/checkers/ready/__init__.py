"""Hold the ready checks: the step keys `compare`, `gradient` and `score`."""
