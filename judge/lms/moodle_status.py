"""Read the Status cell of a Moodle worksheet by its shape, which its translations share."""

import re
from typing import NamedTuple

_DATE_OR_LABEL = re.compile(r"\d{4}|[:：]")


class Status(NamedTuple):
    """Says whether a submission is late, or still a draft."""

    late: bool = False
    draft: bool = False
    words: str = ""
    """Moodle's own, for a late or draft submission only."""


def read_status(cell: str) -> Status:
    """Read a cell such as "Draft (not submitted) - 2 days 3 hours late - Graded".

    The state comes first, and only a draft's has brackets. Lateness is the one remark that holds
    a bare length of time: an extension holds a date, and overdue work a label and a colon.
    """
    words = " ".join(cell.split()).rstrip("- ")
    state, *remarks = re.split(" [-–—] ", words)
    draft = state.endswith((")", "）"))
    late = any(re.search(r"\d", each) and not _DATE_OR_LABEL.search(each) for each in remarks)
    if not late and not draft:
        return Status()
    return Status(late, draft, words)
