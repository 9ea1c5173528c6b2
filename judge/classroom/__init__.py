"""Turn a class's download into marks, and into the files that go back to the platform."""
