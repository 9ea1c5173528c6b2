"""Turn a file, a notebook, a folder or a zip into the statements to run.

The judge runs a file's top-level statements in order, as `import` does, but an exception stops only
its own statement. It first runs the definitions and what they need. If a case then fails, it runs
the whole file, and the best result counts.
"""
