"""Write files so that a failure leaves them as they were."""

import contextlib
import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from judge.errors import Failure, JudgeError, UsageError
from judge.language import Text


def save_all(contents: Mapping[Path, bytes]) -> None:
    """Write the files, replacing none until all the new ones are whole on the disk.

    They are then replaced in order.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            path = path.resolve()
            if path.is_file() and path.read_bytes() == content:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".draft-{os.urandom(8).hex()}")
            with drafts[path].open("xb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
            if path.exists():
                shutil.copymode(path, drafts[path])
        for path, draft_path in drafts.items():
            draft_path.replace(path)
    except BaseException as error:
        for draft_path in drafts.values():
            with contextlib.suppress(OSError):
                draft_path.unlink()
        if isinstance(error, OSError):
            raise unwritable(path, error) from None
        raise


def unwritable(path: Path, error: OSError) -> Failure:
    """Return the error to raise for a file that could not be written.

    A wrong path is the user's to mend. A full or failing disk is not.
    """
    text = Text('Cannot write "{path}": {cause}.', path=path, cause=error.strerror or error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
        return JudgeError(text)
    return UsageError(text)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft that replaces `path` if the block ends without an error.

    This is for a large file with one writer.
    """
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
