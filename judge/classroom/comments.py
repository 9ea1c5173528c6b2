"""Choose a Moodle worksheet's feedback comment, without replacing one that a person wrote."""

from judge.lms.gradebook import plain_comment
from judge.lms.sheet import Row


def persons_comment(row: Row, in_output: Row | None, own: list[str], seen: list[str]) -> str:
    """Return what a person wrote on the platform or in gradebook.csv, as HTML.

    `own` holds the words of the judge's comments, and `seen` of those that the platform has held.
    """
    on_platform, words = row.comment, plain_comment(row.comment)
    if words in ("", *own):
        on_platform = ""
    typed = in_output.comment if in_output else ""
    if plain_comment(typed) in ("", words, *own):
        return on_platform
    if plain_comment(typed) in seen:
        # It came from the platform, and a download without it may only be an older one.
        return on_platform or typed
    if not on_platform or words in seen:
        return typed
    # Both are new since the last run, so neither was written to replace the other.
    return f"{on_platform}<br>{typed}"


def remember(comment: str, known: list[str]) -> None:
    """Add a comment's words to those that are known."""
    words = plain_comment(comment)
    if words and words not in known:
        known.append(words)
