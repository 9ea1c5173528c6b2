"""`judge pack` writes a problem as a zip."""
