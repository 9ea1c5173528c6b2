"""Hold results and marks as plain data, which every part above may read."""
