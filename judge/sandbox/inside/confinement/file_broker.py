"""Change files on behalf of a confined child, in its scratch folder and nowhere else.

A child can never change a file by its path. Seccomp hands each such call to the child's broker, a
process that makes it with its own copy of the path. So the rule needs no Landlock, and holds the
count of files exactly. Nobody else writes in the folder and the broker makes no links, so a path's
text tells where it leads.

The broker also decides whether the child may fork.
"""

import contextlib
import errno
import fcntl
import os
import select
import signal
import stat
import struct
from collections.abc import Sequence

from judge.sandbox.inside import scratch
from judge.sandbox.inside.confinement import syscalls

# From linux/seccomp.h: each request, and the layout of what it passes.
_RECEIVE, _CALL = 0xC0502100, struct.Struct("=QIIiIQ6Q")
_ANSWER, _RESULT = 0xC0182101, struct.Struct("=QqiI")
_GIVE, _DESCRIPTOR = 0x40182103, struct.Struct("=QIIII")

_AT_FDCWD, _AT_REMOVEDIR = -100, 0x200
_LONGEST_PATH = 4096
_OPEN_FLAGS = os.O_ACCMODE | os.O_CREAT | os.O_EXCL | os.O_TRUNC | os.O_APPEND | os.O_DIRECTORY
_POLL_MS = 200
_LET_THROUGH = 1
"""The flag of an answer that has the kernel make the call itself."""
_STANDARD_OUTPUT = ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")
_STANDARD_ERROR = ("/dev/stderr", "/dev/fd/2", "/proc/self/fd/2")


def serve(path: str, child: int, listener: int, memory: int) -> None:
    """Serve a child, until it ends or overfills its folder."""
    # The kernel sends this to the holder of a lease.
    signal.signal(signal.SIGIO, signal.SIG_IGN)
    quota = scratch.Quota(path)
    broker = _Broker(path, quota, child, listener, memory)
    poll = select.poll()
    poll.register(listener, select.POLLIN)
    while True:
        events = poll.poll(_POLL_MS)
        if not events:
            # The judge looks more often, but not while it is suspended or between two jobs.
            if quota.is_exceeded():
                return
        elif events[0][1] & select.POLLHUP:
            return
        else:
            # A signal withdraws a call.
            with contextlib.suppress(FileNotFoundError):
                broker.answer()


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class _Broker:
    """Answers one child's calls. `syscalls.brokered_calls` names the method for each."""

    def __init__(
        self, path: str, quota: scratch.Quota, child: int, listener: int, memory: int
    ) -> None:
        self._quota = quota
        self._child = child
        self._listener = listener
        self._memory = memory
        self._fork_ticket = os.path.join(path, scratch.FORK_TICKET)
        self._writable = [os.path.join(path, part) for part in (scratch.WORKING, scratch.TEMPORARY)]
        self._deleted = os.path.join(path, scratch.DELETED)
        self._calls = syscalls.brokered_calls()
        self._forking_calls = syscalls.forking_calls()
        self._call = self._thread = 0
        """The kernel's id of the call in hand, and the thread that waits in it."""

    def answer(self) -> None:
        """Take the next call, and answer it."""
        call = bytearray(_CALL.size)
        fcntl.ioctl(self._listener, _RECEIVE, call)
        self._call, self._thread, _, number, _, _, *values = _CALL.unpack(call)
        if number in self._forking_calls:
            self._answer_fork()
        elif os.path.exists(f"/proc/{self._child}/task/{self._thread}"):
            self._answer_file_call(number, values)
        else:
            # The broker cannot read a fork's memory, and the fork's files would be the child's too.
            # The judge takes this death to mean that the job needs a process of its own.
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._thread, signal.SIGKILL)

    def _answer_fork(self) -> None:
        """Let the fork through if the judge has left a ticket, and use that up."""
        try:
            os.unlink(self._fork_ticket)
            answer = _RESULT.pack(self._call, 0, 0, _LET_THROUGH)
        except FileNotFoundError:
            answer = _RESULT.pack(self._call, 0, -errno.EPERM, 0)
        fcntl.ioctl(self._listener, _ANSWER, answer)

    def _answer_file_call(self, number: int, values: Sequence[int]) -> None:
        action, layout = self._calls[number]
        result = error = 0
        try:
            self._forget_closed_files()
            method = getattr(self, f"_{action}")
            result = method(*self._arguments(layout, values)) or 0
        except OSError as failure:
            error = failure.errno or errno.EIO
        except (OverflowError, ValueError):
            error = errno.EINVAL
        fcntl.ioctl(self._listener, _ANSWER, _RESULT.pack(self._call, result, -error, 0))

    def _arguments(self, layout: str, values: Sequence[int]) -> list[str | int]:
        """Return a call's paths and numbers. A folder's descriptor goes into the next path."""
        arguments: list[str | int] = []
        folder = _AT_FDCWD
        for kind, value in zip(layout, values, strict=False):
            if kind == "d":
                # A descriptor is a signed 32-bit number in a 64-bit register.
                [folder] = struct.unpack("i", struct.pack("I", value & 0xFFFFFFFF))
            elif kind == "p":
                arguments.append(self._path(folder, value))
            else:
                arguments.append(value)
        return arguments

    def _path(self, folder: int, address: int) -> str:
        """Return the absolute path whose text is at this address of the child.

        It is read once, so another thread cannot change it between the check and the call.
        """
        text, end, _ = os.pread(self._memory, _LONGEST_PATH, address).partition(b"\0")
        if not end:
            raise _error(errno.ENAMETOOLONG)
        if not text:
            raise _error(errno.ENOENT)
        path = os.fsdecode(text)
        if not os.path.isabs(path):
            link = "cwd" if folder == _AT_FDCWD else f"fd/{folder}"
            path = os.path.join(os.readlink(f"/proc/{self._thread}/{link}"), path)
        return os.path.normpath(path)

    def _inside(self, path: str) -> str:
        """Return the path if the child may change what is there, and otherwise raise."""
        if not any(path.startswith(folder + os.sep) for folder in self._writable):
            raise _error(errno.EPERM)
        return path

    def _need_room(self) -> None:
        if self._quota.is_exceeded():
            raise _error(errno.EDQUOT)

    def _open(self, path: str, flags: int) -> int:
        if path in _STANDARD_OUTPUT:
            return self._give(self._standard_output(), flags)
        if path in _STANDARD_ERROR:
            path = os.devnull
        if path != os.devnull:
            # `tempfile` first asks for a file with no name, and takes this answer as a plain no.
            if path in self._writable:
                raise _error(errno.EISDIR)
            self._inside(path)
            self._need_room()
        return self._give(os.open(path, flags & _OPEN_FLAGS, 0o600), flags)

    def _standard_output(self) -> int:
        """Open the child's pipe again. It may have put a file there that it can only read."""
        found = os.open(f"/proc/{self._thread}/fd/1", os.O_PATH)
        try:
            if not stat.S_ISFIFO(os.fstat(found).st_mode):
                return os.open(os.devnull, os.O_WRONLY)
            return os.open(f"/proc/self/fd/{found}", os.O_WRONLY)
        finally:
            os.close(found)

    def _give(self, file: int, flags: int) -> int:
        """Hand an open file over to the child, and return its descriptor there."""
        try:
            request = _DESCRIPTOR.pack(self._call, 0, file, 0, flags & os.O_CLOEXEC)
            return int(fcntl.ioctl(self._listener, _GIVE, bytearray(request)))
        finally:
            os.close(file)

    def _make_folder(self, path: str) -> None:
        if path in self._writable:
            raise _error(errno.EEXIST)
        self._need_room()
        os.mkdir(self._inside(path), 0o700)

    def _remove_folder(self, path: str) -> None:
        os.rmdir(self._inside(path))

    def _remove(self, path: str, flags: int = 0) -> None:
        if flags & _AT_REMOVEDIR:
            self._remove_folder(path)
        elif os.path.isdir(self._inside(path)):
            raise _error(errno.EISDIR)
        else:
            # A deleted file takes up its room for as long as it is open, so it must stay in sight.
            os.rename(path, os.path.join(self._deleted, str(self._call)))
            self._forget_closed_files()

    def _rename(self, old: str, new: str, flags: int = 0) -> None:
        if flags:
            raise _error(errno.EINVAL)
        self._inside(old)
        self._inside(new)
        # A folder that never stops moving could slip past the judge's count.
        self._need_room()
        if old != new and os.path.isfile(old) and os.path.isfile(new):
            self._remove(new)
        os.rename(old, new)

    def _truncate(self, path: str, size: int) -> None:
        if size > scratch.MAX_BYTES:
            raise _error(errno.EFBIG)
        os.truncate(self._inside(path), size)

    def _pretend(self, path: str) -> None:
        """Accept a new mode or date, as `shutil.copy` needs, and leave the file as it is."""
        os.stat(self._inside(path))

    def _forget_closed_files(self) -> None:
        """Really delete the deleted files that nobody has open any more."""
        for name in os.listdir(self._deleted):
            path = os.path.join(self._deleted, name)
            with open(path, "r+b", buffering=0) as file:
                # The kernel refuses this lease while anyone else has the file open or mapped.
                try:
                    fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
                except OSError:
                    continue
                # An open that is waiting for the lease to end then finds nothing to hold on to.
                file.truncate(0)
                os.unlink(path)
