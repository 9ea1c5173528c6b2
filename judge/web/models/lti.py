"""Learning platforms, what their users, courses and links are here, and the marks they are owed."""

from datetime import datetime

from django.db import models
from django.utils import timezone

from judge.web.models.accounts import User
from judge.web.models.courses import Assignment, Course, Member, Role


class SigningKey(models.Model):
    """Hold one of the site's own keys. The newest signs."""

    kid = models.CharField(max_length=32, unique=True)
    private_pem = models.TextField()
    published_until = models.DateTimeField(null=True)
    """None until it is replaced."""


class Platform(models.Model):
    """Hold one registration. Schools that share a hosted platform share its issuer too."""

    name = models.CharField(max_length=200)
    issuer = models.CharField(max_length=500)
    client_id = models.CharField(max_length=255)
    deployments = models.JSONField(default=list)
    login_url = models.TextField()
    token_url = models.TextField()
    keys_url = models.TextField()
    other_origins = models.JSONField(default=list)
    failures = models.PositiveIntegerField(default=0)
    """How many times in a row it could take no mark at all."""
    free_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["issuer", "client_id"], name="one_platform"),
        )


class Invitation(models.Model):
    """Let one platform, at the origins that an admin gave, register itself."""

    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=200)
    origins = models.JSONField()
    expires = models.DateTimeField()


class Launch(models.Model):
    """Note a launch whose token was verified. It outlives its state, so no nonce serves twice."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="launches")
    nonce = models.CharField(max_length=64, unique=True)
    subject = models.CharField(max_length=255)
    ticket = models.CharField(max_length=64, unique=True)
    """The digest of the secret with which the browser that brought it goes on."""
    browser = models.CharField(max_length=64)
    """The digest of the cookie of the browser that began it."""
    token = models.TextField(blank=True)
    """Empty once it has signed its user in."""
    expires = models.DateTimeField(db_index=True)


class Identity(models.Model):
    """Tie an account to the person that a platform knows by this subject."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="identities")
    subject = models.CharField(max_length=255)
    user = models.OneToOneField(User, models.CASCADE, related_name="lti_identity")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["platform", "subject"], name="one_identity"),
        )


class Context(models.Model):
    """Tie a platform's course to the site's."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="contexts")
    deployment = models.CharField(max_length=255)
    key = models.CharField(max_length=255)
    course = models.OneToOneField(Course, models.CASCADE, related_name="lti_context")
    line_items_url = models.TextField(blank=True)
    roster_url = models.TextField(blank=True)
    roster_due = models.DateTimeField(null=True, db_index=True)
    """When the roster is to be read, or the claim of whoever reads it runs out."""
    roster_read = models.DateTimeField(null=True)
    roster_cause = models.JSONField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["platform", "deployment", "key"], name="one_context"),
        )


ROLES_DIFFER = models.Q(at_launch__lt=models.F("in_roster")) | models.Q(
    at_launch__gt=models.F("in_roster")
)
"""The enrolments whose sources disagree. SQLite uses their index only for this very condition."""


class Enrolment(models.Model):
    """Hold the roles that a platform last gave a member. Its launches and roster may disagree."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="lti_enrolment")
    at_launch = models.PositiveSmallIntegerField(choices=Role.choices, null=True)
    in_roster = models.PositiveSmallIntegerField(choices=Role.choices, null=True)
    launched = models.DateTimeField(null=True)

    class Meta:
        indexes = (models.Index(fields=["member"], condition=ROLES_DIFFER, name="roles_differ"),)


class ResourceLink(models.Model):
    """Tie a platform's activity, with one problem that it has named, to an assignment."""

    context = models.ForeignKey(Context, models.CASCADE, related_name="links")
    key = models.CharField(max_length=255)
    problem = models.CharField(max_length=200)
    is_current = models.BooleanField(default=True)
    """False, and with no line item, while the activity names another problem."""
    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="lti_link")
    line_item_url = models.TextField(blank=True)
    column_sought_until = models.DateTimeField(null=True)
    """When the claim of whoever is finding or making its line item runs out."""
    due = models.DateTimeField(null=True)
    """What the platform last told a teacher, so that each date is offered once."""
    is_due_offered = models.BooleanField(default=False)
    settings = models.JSONField(null=True)
    """What its parameters last said, so that a change made here lasts until they say otherwise."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["context", "key", "problem"], name="one_resource_link"),
        )

    @property
    def offered_due(self) -> datetime | None:
        """Return the platform's due date, while a teacher has still to take or dismiss it."""
        if self.is_current and self.is_due_offered and self.due != self.assignment.due:
            return self.due
        return None


class Delivery(models.TextChoices):
    """Say how far a mark has come on its way to the platform."""

    WAITING = "waiting"
    SENT = "sent"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"


UNSENT = (Delivery.WAITING, Delivery.REFUSED, Delivery.WITHDRAWN)
"""Every state but SENT. An index can find these, where it cannot find "not sent"."""


class Score(models.Model):
    """Hold a student's latest final mark for a link. It is one row, so no mark can overtake."""

    link = models.ForeignKey(ResourceLink, models.CASCADE, related_name="scores")
    user = models.ForeignKey(User, models.CASCADE, related_name="lti_scores")
    score = models.FloatField(null=True)
    """None once it is withdrawn."""
    max_score = models.FloatField()
    submitted = models.DateTimeField(null=True)
    revision = models.PositiveIntegerField(default=0)
    state = models.CharField(max_length=10, choices=Delivery.choices, default=Delivery.WAITING)
    cause = models.JSONField(null=True)
    failures = models.PositiveIntegerField(default=0)
    next_try = models.DateTimeField(default=timezone.now)
    claim = models.CharField(max_length=32, blank=True)
    free_at = models.DateTimeField(default=timezone.now)
    """When its claim runs out, or the pause after its last post ends."""
    sent_score = models.FloatField(null=True)
    sent_at = models.DateTimeField(null=True)
    dismissed = models.PositiveIntegerField(null=True)
    """The revision that a teacher chose to leave as the platform has it."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=["link", "user"], name="one_score"),)
        indexes = (
            models.Index(fields=["state", "next_try"]),
            models.Index(fields=["link", "state"], name="scores_by_state"),
        )
