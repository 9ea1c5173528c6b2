"""The failures that reach a user, and the exit status of each."""

from enum import IntEnum

from judge.language import Text, say


class Exit(IntEnum):
    OK = 0
    FOUND = 1
    USAGE = 2
    JUDGE = 3
    INTERRUPTED = 130


class Failure(Exception):
    """An error whose message is all that the user needs."""

    status = Exit.JUDGE

    def __init__(self, text: Text | str) -> None:
        super().__init__(text)
        self.text = text

    def say(self, lang: str) -> str:
        return say(self.text, lang)


class UsageError(Failure):
    """Wrong usage, a missing path or a faulty problem."""

    status = Exit.USAGE


class Rejected(Failure):
    """The command ran, and found a fault in what it was given."""

    status = Exit.FOUND


class JudgeError(Failure):
    """The judge itself failed. Never a student's fault, never a score."""


class Cancelled(Exception):
    """Grading stopped because its `cancel` event was set."""
