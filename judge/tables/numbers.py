"""Define how a number is written in a cell. Each reader adds its own rules to this grammar."""

import re
from decimal import Decimal
from typing import NamedTuple

NUMBER = re.compile(
    r"""
    (?P<sign>[-+]?)
    (?:
        (?=[.,]?\d)  # There is a digit on at least one side of the mark.
        (?P<whole>\d*) (?:(?P<mark>[.,]) (?P<fraction>\d*))? (?P<exponent>e[-+]?\d+)?
      | (?P<word>nan|inf|infinity)
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
"""Matches a number that has a decimal point or comma, and no grouped thousands."""

MOST_DIGITS_OF_POINTS = 9

# Only the two decimals at the end show that the marks before them group thousands.
_GROUPED = re.compile(r"(\d{1,3}(?:[., \xa0\u202f]\d{3})+)([.,]\d\d)")


class Number(NamedTuple):
    """Holds the parts of a number as they were written. A part that it lacks is empty."""

    sign: str
    whole: str
    mark: str
    fraction: str
    exponent: str
    word: str
    is_grouped: bool

    @property
    def is_digits_only(self) -> bool:
        """Return whether it has no sign and no exponent, and is not a word such as "nan"."""
        return not (self.sign or self.exponent or self.word)

    @property
    def may_be_thousands(self) -> bool:
        """Return whether it is like 1,250 or 1.250, which may be a fraction or a thousand."""
        if self.exponent or len(self.fraction) != 3:
            return False
        return bool(re.fullmatch(r"[1-9]\d{0,2}", self.whole))

    @property
    def value(self) -> Decimal:
        digits = self.word or f"{self.whole}.{self.fraction}{self.exponent}"
        return Decimal(self.sign + digits)


def read_number(cell: str) -> Number | None:
    """Return the parts of the number that fills the cell, or None if it holds anything else."""
    grouped = _GROUPED.fullmatch(cell)
    if grouped:
        cell = re.sub(r"\D", "", grouped[1]) + grouped[2]
    found = NUMBER.fullmatch(cell)
    if found is None:
        return None
    return Number(**found.groupdict(""), is_grouped=bool(grouped))


def read_points(cell: str) -> float | None:
    """Return the points that a person typed, which are 0 or more, or None for anything else."""
    cell = cell.strip()
    number = read_number(cell)
    if number is None or not number.is_digits_only or number.is_grouped or not cell.isascii():
        return None
    if len(number.whole) > MOST_DIGITS_OF_POINTS:
        return None
    return float(number.value)
