"""Post a score, and find or make the gradebook's column for it: Assignment and Grade Services."""

from datetime import datetime

import msgspec

from judge.web.lti.calls import CallFailed
from judge.web.lti.claims import LINE_ITEM_SCOPE, SCORE_SCOPE, Url
from judge.web.lti.services import ask, pages, with_query
from judge.web.models.lti import ResourceLink, Score

_MEDIA_TYPE = "application/vnd.ims.lis.{}+json"
_CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"


class _LineItem(msgspec.Struct, rename="camel"):
    id: Url
    resource_link_id: str | int | None = None


def post_score(row: Score, subject: str, stamp: datetime) -> None:
    """Post a mark for the person whom the platform knows as `subject`."""
    body: dict[str, object] = {
        "userId": subject,
        "scoreGiven": row.score,
        "scoreMaximum": row.max_score,
        "activityProgress": "Completed",
        "gradingProgress": "FullyGraded",
        "timestamp": stamp.isoformat(timespec="milliseconds"),
    }
    if row.submitted:
        body["submission"] = {"submittedAt": row.submitted.isoformat(timespec="milliseconds")}
    # Moodle's line items have a query, which must stay last.
    path, mark, query = row.link.line_item_url.partition("?")
    url = f"{path.rstrip('/')}/scores{mark}{query}"
    platform = row.link.context.platform

    def post(is_new: bool) -> None:
        whole = body | {_CANVAS_SUBMISSION: {"new_submission": is_new}}
        ask(platform, SCORE_SCOPE, url, _MEDIA_TYPE.format("v1.score"), whole)

    # Canvas shows work as submitted only after a new submission, and each one spends an attempt.
    is_first = bool(row.submitted) and row.sent_at is None
    try:
        post(is_first)
    except CallFailed as failure:
        if not is_first or failure.answered != 422:
            raise
        post(False)


def find_or_make_line_item(link: ResourceLink, label: str) -> str:
    """Return the address of the link's column in the gradebook, and make one if it has none."""
    platform, url = link.context.platform, link.context.line_items_url
    search = with_query(url, "resource_link_id", link.key)
    container = _MEDIA_TYPE.format("v2.lineitemcontainer")
    for page in pages(platform, LINE_ITEM_SCOPE, search, container):
        for item in page.read(list[_LineItem]):
            if str(item.resource_link_id) == link.key:
                return item.id
    most = link.assignment.version.max_score
    wanted = {"label": label, "scoreMaximum": most, "resourceLinkId": link.key}
    made = ask(platform, LINE_ITEM_SCOPE, url, _MEDIA_TYPE.format("v2.lineitem"), wanted)
    return made.read(_LineItem).id
