"""Keep a restored site from calling its platforms until an admin says so.

The site cannot know whether it is the real one or a copy for practice, nor what the platforms were
sent after its backup was made.
"""

from datetime import datetime
from http import HTTPStatus

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from judge.language import Text
from judge.web.models import Hold
from judge.web.models.lti import Delivery, Platform, Score
from judge.web.refusal import Refusal

EXPLANATION = Text(
    "This site was restored from a backup, so it sends nothing to learning platforms until an "
    "admin resumes sending. Marks wait meanwhile."
)


def start(database: str) -> bool:
    """Hold the site in this database if it has a platform to call, and return whether it has."""
    if not Platform.objects.using(database).exists():
        return False
    now = timezone.now()
    Hold.objects.using(database).update_or_create(defaults={"since": now})
    waiting = Score.objects.using(database).filter(state=Delivery.WAITING)
    waiting.update(next_try=now, claim="", free_at=now)
    return True


def held_since() -> datetime | None:
    """Return when the site was put on hold, or None if it is not on hold."""
    return Hold.objects.values_list("since", flat=True).first()


def refuse_while_held() -> None:
    if held_since():
        raise Refusal(EXPLANATION, HTTPStatus.CONFLICT)


def old_marks(since: datetime) -> QuerySet[Score]:
    """Return the unsent marks for the backup's work. A platform may have later ones."""
    return Score.objects.filter(state=Delivery.WAITING).exclude(submitted__gt=since)


@transaction.atomic
def resume(send_old_marks: bool | None) -> None:
    """End the hold. Old marks that are not sent are shown to their teachers, who can send them."""
    if (hold := Hold.objects.select_for_update().first()) is None:
        return
    old = old_marks(hold.since)
    if send_old_marks is None and (count := old.count()):
        text = Text(
            "Unsent marks for work in the backup: {count}. A platform may have got later ones "
            "since, which these would replace. Add --send-old-marks, or --keep-old-marks to leave "
            "them to their teachers.",
            count=count,
        )
        raise Refusal(text, HTTPStatus.CONFLICT)
    if not send_old_marks:
        cause = Text(
            "Not sent, since it comes from a backup and the platform may have a later mark."
        )
        old.update(state=Delivery.REFUSED, cause=cause.to_plain())
    hold.delete()
