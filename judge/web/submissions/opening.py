"""Open an upload as the judge will, within limits, to see whether it has any code."""

import json
import subprocess
import sys
from contextlib import suppress

from judge.language import Text
from judge.loading.submission import submission_from
from judge.loading.no_code import why_no_code
from judge.log import logger

MOST_SECONDS = 10
MOST_MB = 1024

# Reading a notebook can take thirty times its size, so a larger one is read in another process.
_SMALL_BYTES = 1 << 20
# With -c and no "" in the path, a student's file in the current folder is never imported.
_BOOT = "import sys; sys.path[:] = sys.argv[1:]; from judge.web.submissions.opening import main; main()"


def why_unfit(name: str, content: bytes) -> Text | None:
    """Return why the upload has nothing to grade. One past the limits is left to grading."""
    files = submission_from({name: content})
    if sum(map(len, files.files.values())) <= _SMALL_BYTES:
        return why_no_code(files)
    try:
        done = subprocess.run(
            [sys.executable, "-c", _BOOT, *filter(None, sys.path)],
            input=json.dumps(name).encode() + b"\n" + content,
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError as error:
        logger.warning("An upload is taken unopened: %s.", type(error).__name__)
        return None
    if done.stdout:
        return Text.from_plain(json.loads(done.stdout))
    return None


def main() -> None:
    """Read a name and an upload from standard input, and print why it has no code, if so."""
    if sys.platform != "win32":
        import resource

        # macOS refuses this limit, and the hard one may already be lower.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MB << 20, MOST_MB << 20))
    name = json.loads(sys.stdin.buffer.readline())
    if cause := why_no_code(submission_from({name: sys.stdin.buffer.read()})):
        json.dump(cause.to_plain(), sys.stdout)
