"""Fork a child that holds a loaded notebook, where the fork would be a true copy of it."""

import contextlib
import functools
import gc
import os
import random
import stat
import sys

from judge.sandbox.inside import child

if sys.platform == "linux":
    from judge.sandbox.inside.confinement import linux

_OWN_PIPES = 3
"""Those for jobs, events and prints."""


def fork() -> int | None:
    """Return its own id in the copy, or None if none was made.

    The original waits for the copy's end and for the judge's word, and returns the exit code.
    """
    if sys.platform == "win32" or (positions := _file_positions()) is None:
        return None
    # The collector would write to every object, and so make the kernel copy every page.
    gc.freeze()
    random_state = random.getstate()
    try:
        pid = os.fork()
    except OSError:
        return None
    if pid == 0:
        # Python gives a fork a new seed.
        random.setstate(random_state)
        if sys.platform == "linux":
            linux.die_with_parent()
        return os.getpid()
    _, status = os.waitpid(pid, 0)
    # A fork shares its place in each open file with the original.
    for descriptor, position in positions.items():
        os.lseek(descriptor, position, os.SEEK_SET)
    child.wait_for_resume()
    return os.waitstatus_to_exitcode(status)


@functools.cache
def _file_positions() -> dict[int, int] | None:
    """Return where each open file stands, or None if something is open that cannot be put back."""
    positions = {}
    pipes = set()
    for descriptor in range(child.MOST_OPEN_FILES):
        with contextlib.suppress(OSError):
            status = os.fstat(descriptor)
            if stat.S_ISSOCK(status.st_mode):
                return None
            if stat.S_ISFIFO(status.st_mode):
                pipes.add(status.st_ino)
            else:
                positions[descriptor] = os.lseek(descriptor, 0, os.SEEK_CUR)
    # Whatever a copy read from a pipe of the submission's would be lost to the original.
    if len(pipes) > _OWN_PIPES:
        return None
    return positions
