"""Write a problem as a zip, for `judge pack`."""
