"""Log to standard error, with no secrets and none of the students' code."""

import logging
import traceback
from typing import Any

from judge.errors import Failure
from judge.log import logger


class _Formatter(logging.Formatter):
    def formatException(self, info: Any) -> str:
        """Give an error's type and frames. Its message may quote a request, so few keep theirs."""
        kind, error, frames = info
        if isinstance(error, Failure | OSError) or kind.__name__ == "OperationalError":
            return f"{kind.__name__}: {error}"
        return "".join([*traceback.format_tb(frames), kind.__name__])


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s"))
    # A failed checker's message may quote a student's answer. The dispatcher logs its place.
    handler.addFilter(lambda record: record.module != "own_checkers")
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logger.handlers.clear()
    logger.setLevel(logging.INFO)
    # These log whole paths, and some paths are one-time links.
    for name in ("django.request", "django.security", "waitress"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
