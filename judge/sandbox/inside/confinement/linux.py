"""Prepare the kernel's guards in the server, so that a child only has to apply them."""

import ctypes
import errno
import os
import signal
import stat
import sys
import sysconfig
from collections.abc import Callable, Iterator

# From linux/prctl.h and linux/seccomp.h.
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
_SECCOMP_MODE_FILTER = 2
_SECCOMP_SET_MODE_FILTER, _SECCOMP_FILTER_FLAG_NEW_LISTENER = 1, 8
_SYSTEM_FILES = ("/dev/null", "/dev/urandom", "/etc/ld.so.cache", "/usr/share/zoneinfo")

_libc = ctypes.CDLL(None, use_errno=True)
_libc.prctl.argtypes = [
    ctypes.c_int,
    ctypes.c_ulong,
    ctypes.c_ulong,
    ctypes.c_ulong,
    ctypes.c_ulong,
]
_capset = _libc.capset
# From linux/capability.h: version 3 and this process, then three empty sets of two words each.
_CAPABILITY_HEADER = (ctypes.c_uint32 * 2)(0x20080522, 0)
_NO_CAPABILITIES = (ctypes.c_uint32 * 6)()


class _Program(ctypes.Structure):
    """Is the kernel's `sock_fprog`. Each instruction takes eight bytes."""

    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def _checked(status: int, call: str) -> None:
    if status != 0:
        raise OSError(ctypes.get_errno(), f"{call}: {os.strerror(ctypes.get_errno())}")


def _prctl(option: int, first: int, second: int = 0) -> None:
    _checked(_libc.prctl(option, first, second, 0, 0), f"prctl {option}")


def die_with_parent() -> None:
    """Have the kernel kill this process when its parent ends, even by SIGKILL."""
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def drop_capabilities() -> None:
    """Give up root's powers, if this process has them, and keep its user id."""
    _checked(_capset(_CAPABILITY_HEADER, _NO_CAPABILITIES), "capset")


def become(user: int, group: int) -> None:
    """Change to this user and group for good."""
    # The user comes last, since only root may change the groups.
    os.setgroups([])
    os.setresgid(group, group, group)
    os.setresuid(user, user, user)
    # Children share the id, and this keeps each out of the others' /proc entries.
    _prctl(_PR_SET_DUMPABLE, 0)


def become_visible_to(user: int, group: int) -> None:
    """Become the user, and let only its processes in `group` see this one's /proc entries."""
    os.setgroups([])
    os.setresgid(group, group, group)
    # The kernel compares a visitor's file-system group with this process's real one. So with
    # another group for files, the children stay out of each other's entries.
    _libc.setfsgid(user)
    # The call reports no error, but one with an invalid id returns the present one.
    if _libc.setfsgid(-1) != user:
        raise OSError(errno.EPERM, "setfsgid was refused")
    os.setresuid(user, user, user)
    _prctl(_PR_SET_DUMPABLE, 1)


def seccomp_with_listener(instructions: bytes, call_number: int) -> int:
    """Install a filter, and return the descriptor on which it hands calls over."""
    program = _Program(len(instructions) // 8, instructions)
    # The kernel takes a filter from an unprivileged process only after this.
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    numbers = call_number, _SECCOMP_SET_MODE_FILTER, _SECCOMP_FILTER_FLAG_NEW_LISTENER
    listener: int = _libc.syscall(*map(ctypes.c_long, numbers), ctypes.byref(program))
    _checked(min(listener, 0), "seccomp")
    return listener


def seccomp(instructions: bytes) -> Callable[[], None]:
    """Return a function that installs the filter."""
    program = _Program(len(instructions) // 8, instructions)

    def install() -> None:
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))

    return install


def landlock(folders: list[str]) -> Callable[[str | None], None] | None:
    """Return a function that limits reading to `folders`, shared libraries and a scratch folder.

    Return None on a kernel without Landlock.
    """
    import landlockpy
    from landlockpy import AccessFS

    if not landlockpy.supported():
        return None
    wanted = dict.fromkeys([*folders, *_library_folders(), *_time_zones(), *_SYSTEM_FILES])
    listing = AccessFS.READ_FILE | AccessFS.READ_DIR
    rules = {}
    for folder in wanted:
        for path in _without_installed_packages(folder):
            # The kernel refuses a right of folders on a plain file.
            rules[path] = listing if os.path.isdir(path) else AccessFS.READ_FILE

    def build(rules: dict[str, AccessFS]) -> landlockpy.Ruleset:
        ruleset = landlockpy.Ruleset()
        for path, access in rules.items():
            if os.path.exists(path):
                ruleset.allow_path(path, access)
        return ruleset

    shared = build(rules)

    def enter(scratch: str | None) -> None:
        # Forks share one ruleset, so a rule that was added to it would hold for every child.
        ruleset = shared
        if scratch:
            ruleset = build({**rules, scratch: listing})
        ruleset.restrict()
        ruleset.close()
        shared.close()

    return enter


def _library_folders() -> list[str]:
    """Return where modules such as zlib and ssl find their C libraries: beside libc or Python."""
    with open("/proc/self/maps") as maps:
        mapped = {line.split(maxsplit=5)[-1].strip() for line in maps}
    libc = [p for p in mapped if os.path.basename(p).startswith(("libc.so", "libc-", "ld-musl"))]
    return [*map(os.path.dirname, libc), os.path.join(sys.base_prefix, "lib")]


def _time_zones() -> list[str]:
    """Return the folders that zoneinfo searches, which conda keeps under Python's own prefix."""
    folders = (sysconfig.get_config_var("TZPATH") or "").split(os.pathsep)
    return list(filter(os.path.isabs, folders))


def _without_installed_packages(folder: str) -> Iterator[str]:
    """Yield the parts of a folder that may be read, which leave out installed packages.

    A rule covers a whole tree, and a tree that holds site-packages holds the judge's answers.
    """
    if not os.path.isdir(folder):
        yield folder
        return
    entries = list(os.scandir(folder))
    closed = {
        entry.name
        for entry in entries
        if entry.name.startswith(("python", "pypy", "site-packages", "dist-packages"))
        and entry.is_dir()
    }
    if not closed:
        yield folder
    elif os.path.isfile(os.path.join(folder, "os.py")):
        # This is the standard library, with site-packages inside it.
        yield from (entry.path for entry in entries if entry.name not in closed)
    elif os.path.isfile(os.path.join(folder, "__init__.py")):
        # This is an allowed package, one of whose own folders has such a name.
        yield folder
    else:
        # This is a folder such as /usr/lib, of which only the shared libraries are needed.
        yield from (entry.path for entry in entries if ".so" in entry.name and entry.is_file())


def open_closed_folders(folders: list[str]) -> dict[str, str]:
    """Return paths by which another user reaches a Python that is installed under a closed home."""
    # A path through an open descriptor skips the checks on the folders above it.
    return {
        folder: f"/proc/self/fd/{os.open(folder, os.O_PATH)}"
        for folder in folders
        if not _others_can_enter(os.path.realpath(folder))
    }


def _others_can_enter(folder: str) -> bool:
    parent = os.path.dirname(folder)
    open_here = bool(os.stat(folder).st_mode & stat.S_IXOTH)
    return open_here and (parent == folder or _others_can_enter(parent))
