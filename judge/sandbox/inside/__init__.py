"""Hold the code that runs in the fork server and its children. It must stay quick to import.

A process begins in `server`, or in `spawned` where there is no fork. `child` takes its jobs, and
`steps` holds those that run a submission.

A confined child cannot import the judge's modules. So all that it needs from here must have been
imported before it is confined, by `child.warm_up`.
"""
