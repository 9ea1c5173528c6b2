"""Find how many threads a server may start, and still leave room for grading's processes."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_CGROUP_FOLDERS = (Path("/sys/fs/cgroup"), Path("/sys/fs/cgroup/pids"))
"""Where versions 2 and 1 of Linux's control groups keep their limits."""


def threads_allowed(wanted: int) -> int:
    """Return the number wanted, or half of the system's limit on tasks if that is fewer."""
    halves = [limit // 2 for limit in _task_limits()]
    return min([wanted, *halves])


def _task_limits() -> Iterator[int]:
    """Yield the limits of the user, and of the service or container that this process is in."""
    if sys.platform != "win32":
        import resource

        limit = resource.getrlimit(resource.RLIMIT_NPROC)[0]
        if limit != resource.RLIM_INFINITY:
            yield limit
    for group in _control_groups():
        for folder in _CGROUP_FOLDERS:
            # A group with no limit has no such file, or the word "max" in it.
            with suppress(OSError, ValueError):
                yield int((folder / group / "pids.max").read_text())


def _control_groups() -> Iterator[PurePosixPath]:
    """Yield this process's groups and those above them, whose limits hold for it too."""
    try:
        lines = Path("/proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for line in lines:
        group = PurePosixPath(line.partition(":/")[2])
        yield group
        yield from group.parents
