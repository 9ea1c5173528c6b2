"""The judge's own tracebacks, which go to the logger "judge" and never into a result."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

logger = logging.getLogger("judge")
logger.addHandler(
    logging.StreamHandler() if os.environ.get("JUDGE_DEBUG") else logging.NullHandler()
)


@contextmanager
def logging_to(file: Path) -> Iterator[None]:
    """Log to a file, which is made only if there is something to say."""
    handler = logging.FileHandler(file, encoding="utf-8", errors="backslashreplace", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        handler.close()
