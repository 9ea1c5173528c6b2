"""Build the seccomp allow-list. Other calls fail with EPERM, which a student sees as an error."""

import errno
import fcntl
import os
import signal
import socket
import termios

import pyseccomp as seccomp

# None of these changes anything but the process itself and what it has open.
_ALLOWED = """
    read readv pread64 write writev lseek _llseek close close_range dup dup2 dup3
    stat fstat lstat newfstatat statx stat64 fstat64 lstat64 fstatat64
    access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir
    brk mmap mmap2 munmap mremap mprotect madvise mbind membarrier
    futex futex_time64 set_robust_list set_tid_address rseq exit exit_group restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack alarm setitimer getitimer pause
    nanosleep clock_nanosleep clock_nanosleep_time64 select pselect6 poll ppoll
    clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage getrlimit
    getpid getppid gettid getuid geteuid getgid getegid getgroups
    uname sysinfo getrandom getcpu sched_getaffinity
"""
# An event loop needs a poller, and a connected pair of sockets to wake itself through.
_EVENT_LOOP = """
    epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    recvfrom getsockname shutdown
"""
_SOCKET_TYPE_BITS = 0xF
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_OPENING = {"open": 1, "openat": 2}
"""The calls that open a file, and the place of the flags among their arguments."""
_CLONE_THREAD = 0x10000
_FORK_FLAGS = (0x1200000 | signal.SIGCHLD, signal.SIGCHLD)
"""What `fork` passes to `clone`, in glibc and in musl."""
_PR_SET_PDEATHSIG = 1
# Not F_SETOWN, FIOASYNC or their like: they would have the kernel signal another process.
_FCNTL = ("F_DUPFD", "F_DUPFD_CLOEXEC", "F_GETFD", "F_SETFD", "F_GETFL", "F_SETFL")
_IOCTL = ("TCGETS", "TIOCGWINSZ", "FIOCLEX", "FIONCLEX", "FIONBIO")

# Each call that goes to the broker, its action there, and its arguments: d is a folder's
# descriptor, p a path and n a number.
_BROKERED = {
    "open": ("open", "pn"),
    "openat": ("open", "dpn"),
    "mkdir": ("make_folder", "p"),
    "mkdirat": ("make_folder", "dp"),
    "rmdir": ("remove_folder", "p"),
    "unlink": ("remove", "p"),
    "unlinkat": ("remove", "dpn"),
    "rename": ("rename", "pp"),
    "renameat": ("rename", "dpdp"),
    "renameat2": ("rename", "dpdpn"),
    "truncate": ("truncate", "pn"),
    "chmod": ("pretend", "p"),
    "fchmodat": ("pretend", "dp"),
    "utimensat": ("pretend", "dp"),
}
# These need a descriptor that only the broker gives. With sendmsg a child first calls its broker.
# It only ever has connected streams, which take no address.
_WITH_SCRATCH = "pwrite64 ftruncate ftruncate64 msync umask sendmsg"
# These succeed and do nothing, since ordinary code such as `shutil.copy2` makes them in passing.
_PRETENDED = "fsync fdatasync flock fchmod listxattr llistxattr flistxattr"


def number_of(name: str) -> int:
    """Return a call's number, which is negative if this processor or libseccomp lacks the call."""
    return int(seccomp.resolve_syscall(seccomp.Arch.NATIVE, name))


def brokered_calls() -> dict[int, tuple[str, str]]:
    """Return the broker's action and the layout of the arguments, by each call's number."""
    return {number_of(name): handling for name, handling in _BROKERED.items()}


def forking_calls() -> set[int]:
    return {number_of("clone"), number_of("fork")}


def compiled_filter(has_broker: bool = False) -> bytes:
    """Return the filter as the kernel takes it, so that no child needs libseccomp."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in (*_ALLOWED.split(), *_EVENT_LOOP.split()):
        _add(rules, name)
    _allow_in_part(rules)
    not_reading = _WRITING
    if has_broker:
        # With O_PATH, a child could hold on to a deleted file without its broker knowing.
        not_reading |= os.O_PATH
    for name, flags in _OPENING.items():
        _add(rules, name, seccomp.Arg(flags, seccomp.MASKED_EQ, not_reading, 0))
    if has_broker:
        _add_broker_rules(rules)

    # libseccomp exports only to a file. The filter is far smaller than a pipe holds.
    reader, writer = os.pipe()
    with open(reader, "rb") as source:
        with open(writer, "wb") as sink:
            rules.export_bpf(sink)
        return source.read()


def _add(
    rules: seccomp.SyscallFilter, name: str, *conditions: object, action: int = seccomp.ALLOW
) -> None:
    # A libseccomp older than the call does not know its name.
    if number_of(name) != -1:
        rules.add_rule(action, name, *conditions)


def _allow_in_part(rules: seccomp.SyscallFilter) -> None:
    """Add the calls that are harmless only with certain arguments."""
    # Unlike a datagram socket, a connected stream can never be pointed at an address.
    is_stream = seccomp.Arg(1, seccomp.MASKED_EQ, _SOCKET_TYPE_BITS, socket.SOCK_STREAM)
    _add(rules, "socketpair", seccomp.Arg(0, seccomp.EQ, socket.AF_UNIX), is_stream)
    # `send` is this call with no address.
    _add(rules, "sendto", seccomp.Arg(4, seccomp.EQ, 0))
    # Process 0 is the caller, so it can reach no limits but its own.
    _add(rules, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    for command in _FCNTL:
        _add(rules, "fcntl", seccomp.Arg(1, seccomp.EQ, getattr(fcntl, command)))
    for request in _IOCTL:
        _add(rules, "ioctl", seccomp.Arg(1, seccomp.EQ, getattr(termios, request)))
    # Threads yes, processes no. A filter cannot see clone3's flags; libc falls back on ENOSYS.
    _add(rules, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    _add(rules, "clone3", action=seccomp.ERRNO(errno.ENOSYS))
    # A child that yields in a loop would look starved by a busy machine, so this does nothing.
    _add(rules, "sched_yield", action=seccomp.ERRNO(0))


def _add_broker_rules(rules: seccomp.SyscallFilter) -> None:
    """Hand the calls that change files, and forks, to the broker."""
    for name, flags in _OPENING.items():
        for bit in (os.O_WRONLY, os.O_RDWR, os.O_CREAT):
            has_bit = seccomp.Arg(flags, seccomp.MASKED_EQ, bit, bit)
            _add(rules, name, has_bit, action=seccomp.NOTIFY)
    for name in _BROKERED.keys() - _OPENING.keys():
        _add(rules, name, action=seccomp.NOTIFY)
    for name in _WITH_SCRATCH.split():
        _add(rules, name)
    for name in _PRETENDED.split():
        _add(rules, name, action=seccomp.ERRNO(0))
    # The broker lets a fork through only when the judge has asked for one.
    _add(rules, "fork", action=seccomp.NOTIFY)
    for fork in _FORK_FLAGS:
        _add(rules, "clone", seccomp.Arg(0, seccomp.EQ, fork), action=seccomp.NOTIFY)
    # The original waits for its copy, and the copy asks to die with the original.
    _add(rules, "wait4")
    is_kill = seccomp.Arg(1, seccomp.EQ, signal.SIGKILL)
    _add(rules, "prctl", seccomp.Arg(0, seccomp.EQ, _PR_SET_PDEATHSIG), is_kill)
