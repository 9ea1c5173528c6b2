"""Turn the roles that a platform gives a person into their role in the course."""

from collections.abc import Collection

from judge.web.models import Role

_VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/"
_IN_COURSE = f"{_VOCABULARY}membership"
_ROLES = {
    "Learner": Role.STUDENT,
    "Instructor": Role.TEACHER,
    "ContentDeveloper": Role.TEACHER,
    "Administrator": Role.TEACHER,
}
_ASSISTANTS = ("TeachingAssistant", "Grader")
_ADMINISTRATORS = {f"{_VOCABULARY}{of}/person#Administrator" for of in ("institution", "system")}


def role_from(given: Collection[str]) -> Role | None:
    """Return None for an observer or a guest.

    Roles in the course decide. Canvas also lists what a person is elsewhere in the school, and
    calls a teaching assistant an instructor too.
    """
    # Each is (role, sub-role). Moodle's rosters leave the vocabulary out.
    held = [
        (role.removeprefix(_IN_COURSE).lstrip("#/").partition("#"))[::2]
        for role in given
        if role.startswith(_IN_COURSE) or ":" not in role
    ]
    if not held:
        return Role.TEACHER if _ADMINISTRATORS.intersection(given) else None
    if any(main == "Instructor" and sub.startswith(_ASSISTANTS) for main, sub in held):
        return Role.ASSISTANT
    return max((_ROLES[main] for main, _ in held if main in _ROLES), default=None)
