"""What the judge and a lane say to each other."""

import signal

CONFINED = b"c"
TRUSTED = b"t"

PID = "<q"
USAGE = "<qdq"
"""Exit code, CPU seconds, peak resident bytes."""

WHERE_ARE_YOU: int | None = getattr(signal, "SIGURG", None)
"""Asks a child to print its stack and end. Nothing else uses this signal."""

END_OF_JOB = b"\0\xffend of job\xff\0"
"""Ends what a job writes to each stream, if the child can take another."""
