"""Keep problems, and the assignments that set them with their deadlines."""
