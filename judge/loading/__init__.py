"""Turn a file, a notebook, a folder or a zip into the statements to run.

The judge runs a file's top-level statements in order, as `import` does, but an exception stops only
its own statement. It first runs the definitions and what they need. If a case then fails, it runs
the whole file, and the best result counts.

A submission goes through these modules in order:

1. `submission` reads its code files into memory, with `archives`, `file_kinds` and `siblings`.
2. `project` holds those files. On demand, `cells` splits one into pieces, `magics` turns IPython's
   syntax into Python, and `parsing` makes each top-level `statement`.
3. `entry_file` finds the file of each entry, and `top_file` the notebook of an imported problem.
4. `demos` and `needs` tell the solution from the code around it, by the `names` in each statement.
5. `prepare` leads steps 2 to 4, and gives the result in the form that `program` defines.

`written` has a job of its own: it finds the answers that a person must mark.
"""
