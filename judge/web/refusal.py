"""Define the error that a page shows, or that the API returns, with its HTTP status."""

from http import HTTPStatus

from judge.errors import UsageError
from judge.language import Text


class Refusal(UsageError):
    """Tell a visitor why their request is not carried out."""

    def __init__(self, text: Text, http_status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(text)
        self.http_status = http_status


def not_found() -> Refusal:
    return Refusal(Text("There is no such page, or it is not yours to see."), HTTPStatus.NOT_FOUND)


def forbidden(text: Text | None = None) -> Refusal:
    return Refusal(text or Text("Your role does not allow this."), HTTPStatus.FORBIDDEN)
