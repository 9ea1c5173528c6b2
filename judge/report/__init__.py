"""Render plain data, such as a result, as text. Each format has a file of its own."""
