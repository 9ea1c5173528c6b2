"""Turn a pytest or unittest suite into a problem, whose cases run the real pytest."""
