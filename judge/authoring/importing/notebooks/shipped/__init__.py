"""Hold the code that is copied into an imported problem, and runs there.

The steps see every name of a problem's helpers. So each name here is private or unusual, and none
can be taken for a name that the notebook lacks.
"""
