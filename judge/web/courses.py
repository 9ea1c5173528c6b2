"""Make courses, and put people in them."""

import re

from django.db import transaction

from judge.grading.show import one_line
from judge.language import Text
from judge.web.accounts import find_or_make_user
from judge.web.models import Course, Member, Role
from judge.web.refusal import Refusal

NAME = r"[A-Za-z0-9][\w.-]{0,99}"
"""What a course or an assignment is called in an address."""


def clean_name(name: str) -> str:
    if not re.fullmatch(NAME, name, re.ASCII):
        raise Refusal(
            Text(
                '"{name}" cannot be part of an address. Use a to z, digits, dots and hyphens.',
                name=one_line(name[:60]),
            )
        )
    return name


def set_course(name: str, title: str) -> Course:
    return Course.objects.update_or_create(name=clean_name(name), defaults={"title": title})[0]


@transaction.atomic
def set_member(course: Course, username: str, role: Role) -> Member:
    user = find_or_make_user(username, course)
    return course.members.update_or_create(user=user, defaults={"role": role})[0]
