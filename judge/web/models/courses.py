"""Courses, their members and their assignments."""

import secrets

from django.db import models
from django.urls import reverse

from judge.web.models.accounts import User
from judge.web.models.problems import ProblemVersion


def new_join_code() -> str:
    return secrets.token_urlsafe(12)


class Role(models.IntegerChoices):
    """Each role may do all that a lower one may."""

    STUDENT = 1
    ASSISTANT = 2
    TEACHER = 3


class Course(models.Model):
    name = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=200)
    join_code = models.CharField(max_length=32, null=True, unique=True, default=new_join_code)

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.name])

    def students(self) -> "models.QuerySet[Member]":
        members = self.members.filter(role=Role.STUDENT).select_related("user")
        return members.order_by("user__key")


class Member(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role.choices, default=Role.STUDENT)
    # These two come from the roster and not from the student, since they find a gradebook's row.
    email = models.CharField(max_length=254, blank=True)
    student_number = models.CharField(max_length=100, blank=True)
    is_confirmed = models.BooleanField(default=False, db_default=False)
    """Whether a teacher has said whose account this is, where that was in doubt."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=["course", "user"], name="one_member"),)


class Removal(models.Model):
    """Someone whom a teacher took out of a course, with what a later roster may know them by."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="removals")
    user = models.ForeignKey(User, models.CASCADE, related_name="removals")
    email = models.CharField(max_length=254, blank=True)
    student_number = models.CharField(max_length=100, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["course", "user"], name="one_removal"),)


class Assignment(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="assignments")
    name = models.SlugField(max_length=100)
    version = models.ForeignKey(ProblemVersion, models.PROTECT, related_name="assignments")
    opens = models.DateTimeField(null=True, blank=True)
    due = models.DateTimeField(null=True, blank=True)
    closes = models.DateTimeField(null=True, blank=True)
    max_attempts = models.PositiveIntegerField(null=True, blank=True)
    late_penalty = models.FloatField(default=0)
    counts = models.CharField(max_length=4, default="best")
    applied_regrade = models.CharField(max_length=100, blank=True)
    """The stamp of the last preview that was applied, so that a second click finds it done."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=["course", "name"], name="one_assignment"),)

    def get_absolute_url(self) -> str:
        return reverse("assignment", args=[self.course.name, self.name])

    @property
    def is_replaced(self) -> bool:
        """Return whether the platform's link that made it now opens another problem."""
        link = getattr(self, "lti_link", None)
        return link is not None and not link.is_current


class Extension(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extensions")
    user = models.ForeignKey(User, models.CASCADE, related_name="extensions")
    due = models.DateTimeField(null=True)
    closes = models.DateTimeField(null=True)
    extra_attempts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["assignment", "user"], name="one_extension"),
        )
