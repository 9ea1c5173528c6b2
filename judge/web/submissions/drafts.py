"""Keep the editor's drafts, so that no window overwrites what it has not seen.

Each window has a random name and counts its edits. A draft says which window wrote it, and how
many edits of each window it has taken in. It replaces only the drafts that it has taken in. One
that has missed the current draft is kept beside it, until the student chooses between them.
"""

from http import HTTPStatus

from django.db import transaction

from judge.language import Text
from judge.web.models import Assignment, Draft, User
from judge.web.refusal import Refusal
from judge.web.submissions import quota
from judge.web.submissions.submitting import set_chosen_upload, too_large

MAX_DRAFT_MB = 1
MOST_DRAFTS = 10
_WINDOWS_REMEMBERED = 100


def drafts_of(user: User, assignment: Assignment) -> list[Draft]:
    """Return the current draft, if there is one, and then those that are kept beside it."""
    return list(user.drafts.filter(assignment=assignment).order_by("-is_current", "-pk"))


def for_the_page(draft: Draft) -> dict[str, object]:
    """Return what the editor's script needs to know of a draft."""
    seen = draft.seen | {draft.window: draft.edits}
    return {"window": draft.window, "seen": seen, "text": draft.text}


def _has_taken_in(draft: Draft, other: Draft) -> bool:
    """Return whether the draft was written with all of the other's edits in sight."""
    if draft.window == other.window:
        return draft.edits >= other.edits
    return bool(draft.seen.get(other.window, -1) >= other.edits)


def keep(new: Draft) -> list[Draft]:
    """Store the draft, and return the others that it has not taken in."""
    if _size(new) > MAX_DRAFT_MB << 20:
        raise too_large(MAX_DRAFT_MB)
    with transaction.atomic():
        quota.lock(new.user)
        stored = drafts_of(new.user, new.assignment)
        replaced = [each for each in stored if _has_taken_in(new, each)]
        others = [each for each in stored if each not in replaced]
        # A slow request may come after one that was sent later.
        if any(_has_taken_in(each, new) for each in others):
            return others
        if len(others) >= MOST_DRAFTS:
            text = Text("Too many windows have saved different drafts. Reload, and choose one.")
            raise Refusal(text, HTTPStatus.CONFLICT)
        growth = _size(new) + quota.ROW_BYTES
        growth -= sum(_size(each) + quota.ROW_BYTES for each in replaced)
        if growth > 0:
            quota.make_room(new.user, growth)
        Draft.objects.filter(pk__in=[each.pk for each in replaced]).delete()
        new.is_current = not any(each.is_current for each in others)
        # A window's name begins with the time at which it was opened.
        newest = sorted(new.seen.items())[-_WINDOWS_REMEMBERED:]
        new.seen = dict(newest) | {new.window: new.edits}
        new.save()
        # A draft that comes a second time is no sign that the student is back in the editor.
        if new.is_current and not any(each.text == new.text for each in replaced):
            set_chosen_upload(new.user, new.assignment, None)
    return others


def _size(draft: Draft) -> int:
    return len(draft.text.encode())
