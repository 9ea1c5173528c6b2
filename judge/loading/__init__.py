"""Turn a file, a notebook, a folder or a zip into the statements to run.

The judge runs a file's top-level statements in order, as `import` does, but an exception stops only
its own statement. It first leaves out the demo code: what calls the solution, asks for input or
turns out to be slow. If a case then fails, it puts that code back, and the best result counts.
"""
