"""Run source on data and steps under limits, and report what happened.

Nothing here knows what a case expects. The files at this level run in the judge's process, and
those under `inside` in the sandbox's.

A `Sandbox` hands out workers. A `Worker` gives each `Job` to a child process, which comes from
`forking` or, where there is no fork, from `spawning`. `watch` holds the child to its limits, and
`run` turns what it sent into a `Run`.
"""
