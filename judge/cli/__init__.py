"""Turn the command's arguments into calls, and their outcome into an exit status."""

import gc
import io
import os
import sys

from judge.sandbox import launch


def main() -> None:
    _use_utf8()
    if sys.argv[1:2] in (["check"], ["grade"]):
        # The sandbox starts while this process is still importing.
        launch.start_early()
    # The judge does no linear algebra, and numpy starts sooner without a pool of threads.
    os.environ.update(launch.ONE_THREAD)
    # Nearly all that the imports make is kept, so collecting during them is wasted.
    gc.set_threshold(50_000)
    try:
        from judge.cli.app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    finally:
        launch.stop_unused()
    gc.freeze()
    sys.exit(status)


def _use_utf8() -> None:
    """Make file names and output UTF-8, unless PYTHONIOENCODING asks for another output."""
    # Python fixes the encoding of file names as it starts. Windows has no true exec, and only a
    # user's own setting gives it "mbcs".
    if sys.getfilesystemencoding() not in ("utf-8", "mbcs"):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    if not os.environ.get("PYTHONIOENCODING"):
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
