"""Give a notebook what it expects of IPython, without IPython."""
