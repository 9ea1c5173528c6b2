"""Open, serve, back up and restore a site."""
