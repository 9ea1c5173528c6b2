"""Build the seccomp allow-list. Other calls fail with EPERM, which a student sees as an error."""

import errno
import fcntl
import os
import termios

import pyseccomp as seccomp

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
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_CLONE_THREAD = 0x10000
# Not F_SETOWN, FIOASYNC or their like: they would have the kernel signal another process.
_FCNTL = ("F_DUPFD", "F_DUPFD_CLOEXEC", "F_GETFD", "F_SETFD", "F_GETFL", "F_SETFL")
_IOCTL = ("TCGETS", "TIOCGWINSZ", "FIOCLEX", "FIONCLEX", "FIONBIO")


def compiled_filter() -> bytes:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def add(name: str, *conditions: object, action: int = seccomp.ALLOW) -> None:
        # A libseccomp older than the call does not know its name.
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(action, name, *conditions)

    for name in _ALLOWED.split():
        add(name)
    add("open", seccomp.Arg(1, seccomp.MASKED_EQ, _WRITING, 0))
    add("openat", seccomp.Arg(2, seccomp.MASKED_EQ, _WRITING, 0))
    add("prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    for command in _FCNTL:
        add("fcntl", seccomp.Arg(1, seccomp.EQ, getattr(fcntl, command)))
    for request in _IOCTL:
        add("ioctl", seccomp.Arg(1, seccomp.EQ, getattr(termios, request)))
    # Threads yes, processes no. A filter cannot see clone3's flags; libc falls back on ENOSYS.
    add("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    add("clone3", action=seccomp.ERRNO(errno.ENOSYS))
    # A child that yields in a loop would look starved by a busy machine, so this does nothing.
    add("sched_yield", action=seccomp.ERRNO(0))

    reader, writer = os.pipe()
    with open(reader, "rb") as source:
        with open(writer, "wb") as sink:
            rules.export_bpf(sink)
        return source.read()
