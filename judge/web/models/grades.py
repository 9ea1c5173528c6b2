"""Each student's mark for each assignment, and the log of its changes."""

from django.db import models
from django.utils import timezone

from judge.grading.marks import ByHand
from judge.web.models.accounts import User
from judge.web.models.courses import Assignment
from judge.web.models.submissions import Submission


class Grade(models.Model):
    """Only `judge.web.grades` writes it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="grades")
    user = models.ForeignKey(User, models.CASCADE, related_name="grades")
    submission = models.ForeignKey(Submission, models.SET_NULL, null=True, related_name="grades")
    """The one that counts."""
    score = models.FloatField(null=True)
    penalty = models.FloatField(default=0)
    is_pending = models.BooleanField(default=False)
    points = models.JSONField(default=dict)
    marked_at = models.JSONField(default=dict)
    """For each manual group, the id of the submission that its points were given for."""
    override = models.FloatField(null=True)
    comment = models.TextField(blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["assignment", "user"], name="one_grade"),)

    @property
    def by_hand(self) -> ByHand:
        return ByHand(self.points, self.override, self.comment)


class GradeChange(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="changes")
    user = models.ForeignKey(User, models.CASCADE, related_name="grade_changes")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    """None for the judge."""
    at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=20)
    old = models.FloatField(null=True)
    new = models.FloatField(null=True)
