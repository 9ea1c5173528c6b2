"""Follow which submission each manual group's points were given for."""

from collections.abc import Mapping

from judge.classroom.history import PastStudent

_UNKNOWN = "?"


def unconfirmed_groups(
    past: PastStudent, points: Mapping[str, float], submission: str, is_confirmed: bool | None
) -> set[str]:
    """Note the points that are new or confirmed. Return the groups marked for another submission.

    `submission` is the digest of the one that is graded now. A marker had the last run's in front
    of them, so that is the one that their points are for. `is_confirmed` is False where marks.csv
    still asks for confirmation, which is all that a copy of it in a new folder has to go by.
    """
    marked = {}
    for group, value in points.items():
        if group in past.points and past.points[group][0] == value and not is_confirmed:
            marked[group] = past.points[group]
        elif not past.points and is_confirmed is False:
            marked[group] = value, _UNKNOWN
        else:
            marked[group] = value, past.submission or submission
    past.points = marked
    return {group for group, (_, digest) in marked.items() if digest != submission}
