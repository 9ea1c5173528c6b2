"""Start a clean interpreter. This is imported before anything slow, so it imports little."""

import os
import socket
import subprocess
import sys

# A case's time is that of all its threads, so it would otherwise depend on the number of cores.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
CAN_FORK = hasattr(os, "fork")

# Without these, some installations cannot start Python or numpy at all.
_NEEDED = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
# These fit numpy to the processor, and must go together: OpenBLAS 0.3.34 can crash in a matrix
# product when it is given a machine's core type without its cache size.
_TUNING = ("OPENBLAS_", "NPY_")
# The collector is off until `child.settle`, since imports leave little garbage. The first path
# finds this very copy of the judge, and only then do the real paths take its place.
_BOOT = (
    "import gc, sys; gc.disable(); sys.path[:] = [*filter(None, sys.path), sys.argv.pop(1)]; "
    "import judge; sys.path[:] = sys.argv[1:]; "
    "from judge.sandbox.inside.{} import main; main()"
)


class Server:
    """Holds a fork server's process, and the judge's end of the socket to it."""

    def __init__(self, process: "subprocess.Popen[bytes]", channel: socket.socket) -> None:
        self.process = process
        self.channel = channel


# What `start_early` has started, until a sandbox takes it. Its hash seed is 0.
_early: list[Server] = []
_early_spawned: list["subprocess.Popen[bytes]"] = []


def start_interpreter(
    module: str, hash_seed: int, stdin: int, stdout: int
) -> "subprocess.Popen[bytes]":
    """Run `main` of a module in `inside`, with none of this process's memory or environment."""
    python = sys.executable
    if os.name == "nt":
        # A virtual environment's python.exe only launches the process that must be watched.
        python = getattr(sys, "_base_executable", python)
    package_home = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    # With -S, no .pth file or sitecustomize runs.
    command = [python, "-S", "-c", _BOOT.format(module), package_home, *_paths(package_home)]
    return subprocess.Popen(
        command,
        env=_environment(hash_seed),
        cwd=os.sep,
        # Ctrl-C at the terminal then reaches only the judge, which ends the sandbox in order.
        start_new_session=True,
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


def _environment(hash_seed: int) -> dict[str, str]:
    """Return the few variables that the sandbox gets. Any other might hold a secret."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name in _NEEDED or name.startswith(_TUNING)
    }
    environment |= ONE_THREAD
    environment |= {"PYTHONHASHSEED": str(hash_seed), "PYTHONUTF8": "1"}
    # glibc would reserve an arena for each thread, out of the child's limited address space.
    environment["MALLOC_ARENA_MAX"] = "1"
    return environment


def _paths(package_home: str) -> list[str]:
    """Return the sandbox's `sys.path`."""
    # What stands before the standard library is the script's folder or PYTHONPATH. It goes last,
    # so that a stray random.py there shadows nothing.
    paths = [os.path.abspath(path) for path in sys.path if path]
    library = os.path.dirname(os.__file__)
    first = paths.index(library) if library in paths else 0
    return list(dict.fromkeys([*paths[first:], package_home, *paths[:first]]))


def start_server(hash_seed: int = 0) -> Server:
    """Return a fork server that waits for its configuration."""
    if _early and hash_seed == 0:
        return _early.pop()
    ours, theirs = socket.socketpair()
    with theirs:
        process = start_interpreter("server", hash_seed, theirs.fileno(), subprocess.DEVNULL)
    return Server(process, ours)


def start_spawned(hash_seed: int = 0) -> "subprocess.Popen[bytes]":
    """Return an interpreter that waits to be told which child to be."""
    if _early_spawned and hash_seed == 0:
        return _early_spawned.pop()
    return start_interpreter("spawned", hash_seed, subprocess.PIPE, subprocess.PIPE)


def start_early() -> None:
    """Let the sandbox import numpy while the command is still importing its own modules."""
    if CAN_FORK:
        _early.append(start_server())
    else:
        _early_spawned.append(start_spawned())


def stop_server(server: Server) -> str:
    """End the server, and return what it wrote to standard error."""
    server.channel.close()
    server.process.kill()
    server.process.wait()
    errors = server.process.stderr
    if errors is None or errors.closed:
        return ""
    with errors:
        return errors.read().decode(errors="replace")


def stop_unused() -> None:
    """End what was started early for a command that then needed no sandbox."""
    while _early:
        stop_server(_early.pop())
    while _early_spawned:
        with _early_spawned.pop() as process:
            process.kill()
