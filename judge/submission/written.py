"""Find what a person must mark in a notebook: its written answers and its plots."""

from typing import NamedTuple


class Written(NamedTuple):
    """Holds one text or one picture from a notebook."""

    file: str
    cell: int
    group: str | None
    """The manual group that it answers, where the notebook shows that."""
    text: str = ""
    image: str = ""
    """A PNG or JPEG picture, as a `data:` address."""
