"""Hold the code that is copied into an imported problem, and so runs without the judge.

These modules import only the standard library, numpy, pytest and each other. A problem's `helpers`
is one module, so `shipped_source` joins them, and no two may use one name for different things.
"""
