"""Define LTI's names for things, and the parts of a launch's token that the site reads."""

from typing import Annotated, Any

import msgspec
from msgspec import field

from judge.language import Text
from judge.web.refusal import Refusal

VERSION = "1.3.0"
CORE = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
LINE_ITEM_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
OPEN_LINK = "LtiResourceLinkRequest"
CHOOSE_CONTENT = "LtiDeepLinkingRequest"

Id = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00-\x1f\ud800-\udfff]{1,255}\Z")]
Url = Annotated[str, msgspec.Meta(pattern=r"\A[!-~]{0,2000}\Z")]


def plain(text: str | None, most: int = 200) -> str:
    """Return a platform's words as one line that either database can store."""
    return "".join(filter(str.isprintable, " ".join((text or "").split())))[:most]


class Person(msgspec.Struct, kw_only=True):
    roles: list[str] = []
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None

    @property
    def full_name(self) -> str:
        return plain(self.name or f"{self.given_name or ''} {self.family_name or ''}")


class Place(msgspec.Struct):
    """Hold a course or a link, as the platform names it."""

    id: Id | int
    title: str | None = None
    label: str | None = None


class _Grades(msgspec.Struct):
    lineitem: Url | None = None
    lineitems: Url | None = None


class _Roster(msgspec.Struct):
    context_memberships_url: Url | None = None


class _Records(msgspec.Struct):
    person_sourcedid: str | None = None


class Choosing(msgspec.Struct):
    """Hold the settings of a Deep Linking request, in which a teacher chooses problems."""

    deep_link_return_url: Url
    accept_types: list[str]
    accept_multiple: bool | str | None = False
    data: Any = None


class Claims(Person, kw_only=True):
    """Hold what a launch says of its user, its course and its link."""

    sub: Id
    nonce: str
    version: str = field(name=f"{CORE}version")
    message_type: str = field(name=f"{CORE}message_type")
    deployment: Id = field(name=f"{CORE}deployment_id")
    roles: list[str] = field(name=f"{CORE}roles", default_factory=list)
    context: Place | None = field(name=f"{CORE}context", default=None)
    link: Place | None = field(name=f"{CORE}resource_link", default=None)
    # PHP writes an empty object as an empty list.
    custom: dict[str, Any] | tuple[()] | None = field(name=f"{CORE}custom", default=None)
    records: _Records | None = field(name=f"{CORE}lis", default=None)
    grades: _Grades | None = field(
        name="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint", default=None
    )
    roster: _Roster | None = field(
        name="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice", default=None
    )
    choosing: Choosing | None = field(name=f"{DEEP_LINKING}deep_linking_settings", default=None)

    def parameter(self, name: str) -> str:
        """Return a custom parameter. A variable that the platform did not fill in is empty."""
        value = dict(self.custom or {}).get(name)
        if value is None:
            return ""
        text = plain(str(value))
        return "" if text.startswith("$") else text


def read_claims(payload: dict[str, Any]) -> Claims:
    try:
        return msgspec.convert(payload, Claims)
    except ValueError as error:
        text = Text("The launch is not valid LTI 1.3: {cause}", cause=plain(str(error)))
        raise Refusal(text) from None
