"""Starting a clean interpreter. This is imported before anything slow, so it imports little."""

import os
import socket
import subprocess
import sys

ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
CAN_FORK = hasattr(os, "fork")

# Without these, some installations cannot start Python or numpy at all.
_NEEDED = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
# These fit numpy to the processor, and must go together: OpenBLAS 0.3.34 can crash in a matrix
# product when it is given a machine's core type without its cache size.
_TUNING = ("OPENBLAS_", "NPY_")
_BOOT = (
    "import gc, sys; gc.disable(); sys.path[:] = [*filter(None, sys.path), sys.argv.pop(1)]; "
    "import judge; sys.path[:] = sys.argv[1:]; "
    "from judge.sandbox.inside.{} import main; main()"
)


class Server:
    def __init__(self, process: "subprocess.Popen[bytes]", channel: socket.socket) -> None:
        self.process, self.channel = process, channel


_early: list[Server] = []
_early_spawned: list["subprocess.Popen[bytes]"] = []


def start_interpreter(
    module: str, hash_seed: int, stdin: int, stdout: int
) -> "subprocess.Popen[bytes]":
    """Run `main` of a module in `inside`, with none of this process's memory or environment."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name in _NEEDED or name.startswith(_TUNING)
    }
    environment |= ONE_THREAD
    environment |= {"PYTHONHASHSEED": str(hash_seed), "PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"}
    package_home = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    # What stands before the standard library is the script's folder or PYTHONPATH. It goes last,
    # so that a stray random.py there shadows nothing.
    paths = [os.path.abspath(path) for path in sys.path if path]
    library = os.path.dirname(os.__file__)
    first = paths.index(library) if library in paths else 0
    paths = [*paths[first:], package_home, *paths[:first]]
    # On Windows a virtual environment's python.exe only launches the process that must be watched.
    python = getattr(sys, "_base_executable", sys.executable) if os.name == "nt" else sys.executable
    command = [python, "-S", "-c", _BOOT.format(module), package_home, *dict.fromkeys(paths)]
    return subprocess.Popen(
        command,
        env=environment,
        cwd=os.sep,
        start_new_session=True,
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )


def start_server(hash_seed: int = 0) -> Server:
    if _early and hash_seed == 0:
        return _early.pop()
    ours, theirs = socket.socketpair()
    with theirs:
        process = start_interpreter("server", hash_seed, theirs.fileno(), subprocess.DEVNULL)
    return Server(process, ours)


def start_spawned(hash_seed: int = 0) -> "subprocess.Popen[bytes]":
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
    """End it, and return what it wrote to standard error."""
    server.channel.close()
    server.process.kill()
    server.process.wait()
    errors = server.process.stderr
    if errors is None or errors.closed:
        return ""
    with errors:
        return errors.read().decode(errors="replace")


def stop_unused() -> None:
    while _early:
        stop_server(_early.pop())
    while _early_spawned:
        with _early_spawned.pop() as process:
            process.kill()
