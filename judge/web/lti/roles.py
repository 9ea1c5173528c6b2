"""Turn the roles that a platform gives a person into their role in the course."""

from collections.abc import Collection

from judge.web.lti.claims import Claims
from judge.web.models import Role

ASKED_OF_CANVAS = {"canvas_roles": "$Canvas.membership.roles"}
"""The custom parameter with which Canvas names a person's enrolments. Others leave it unfilled."""

_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_ROLES = {
    "Learner": Role.STUDENT,
    "Instructor": Role.TEACHER,
    "ContentDeveloper": Role.TEACHER,
    "Administrator": Role.TEACHER,
}
_ASSISTANTS = ("TeachingAssistant", "Grader")


def role_from(given: Collection[str]) -> Role | None:
    """Return the highest role in the course, or None for someone who neither learns nor teaches.

    Roles elsewhere in the school grant nothing: Canvas calls anyone an administrator who has any
    role in any of its accounts.
    """
    held = set()
    is_assistant = False
    for each in given:
        # Moodle's rosters leave the vocabulary out.
        if each.startswith(_IN_COURSE) or ":" not in each:
            main, _, sub_role = each.removeprefix(_IN_COURSE).lstrip("#/").partition("#")
            held.add(main)
            if main == "Instructor" and sub_role.startswith(_ASSISTANTS):
                is_assistant = True
    roles = {name: role for name, role in _ROLES.items() if name in held}
    if is_assistant:
        # Every assistant is called an instructor too.
        roles["Instructor"] = Role.ASSISTANT
    return max(roles.values(), default=None)


def role_at_launch(claims: Claims) -> Role | None:
    """Return the role of whoever launches.

    Canvas gives a teacher who is also an assistant the same roles as any assistant. Only the names
    of their enrolments tell the two apart.
    """
    role = role_from(claims.roles)
    enrolments = claims.parameter("canvas_roles").split(",")
    if role == Role.ASSISTANT and "TeacherEnrollment" in enrolments:
        return Role.TEACHER
    return role
