"""Describe values by how they are computed, with one form for the many ways to write each."""

import functools
import itertools
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

DEPTH = 3
"""How many levels below a term its shapes look."""

_MOST_PARTS = 32
# The order of these operations' parts does not matter.
_UNORDERED = {"Add", "Mult", "BitAnd", "BitOr", "and", "Eq", "call own", "dict", "min", "max"}
# These calls only convert or copy a value, so each stands for its argument.
_TRANSPARENT = {"list", "tuple", "float", "int", "bool", "tolist", "copy", "array", "asarray"}
_OPERATORS = {
    "dot": "MatMult",
    "matmul": "MatMult",
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mult",
    "divide": "Div",
    "power": "Pow",
    "pow": "Pow",
}
_COMPARISONS = {
    **dict.fromkeys(("Lt", "LtE", "Gt", "GtE"), "Lt"),
    **dict.fromkeys(("Eq", "NotEq", "Is", "IsNot"), "Eq"),
    **dict.fromkeys(("In", "NotIn"), "In"),
}

# They start above every label's code, which has 32 bits.
_serials = itertools.count(1 << 32)

Place = tuple[int, int]
"""The index of a file or cell, and a line in it."""


class Body(Protocol):
    """Stand for the inside of a function or a class, which is worked out only if it is used."""

    def terms(self) -> list["Term"]:
        """Return what it does and returns, whatever it is given."""

    def call(
        self, given: Sequence["Term"], named: Mapping[str, "Term"], effects: list["Term"]
    ) -> "Term | None":
        """Return its result as if it stood in the call's place, or None if it cannot."""


class Term:
    """Hold an operation and the terms that it works on. It holds none of a student's names."""

    __slots__ = ("body", "identity", "label", "member", "needs", "parts", "place", "shapes")

    def __init__(self, label: str, parts: Sequence["Term"] = (), place: Place | None = None):
        parts = parts[:_MOST_PARTS]
        self.label = label
        self.parts = parts
        self.place = place
        code = _code(label)
        if parts:
            levels: Iterable[Sequence[int]]
            levels = zip(*[(*part.shapes[:DEPTH], part.identity) for part in parts], strict=True)
            if label in _UNORDERED:
                levels = map(sorted, levels)
            *shapes, identity = [hash((code, *level)) for level in levels]
        else:
            shapes = [code] * DEPTH
            identity = code
        self.shapes: tuple[int, ...] = (code, *shapes)
        """A hash of the term down to each depth."""
        self.identity: int = identity
        """A hash that two terms share only if they stand for the same value."""
        self.needs: Sequence[Term] = ()
        """What else counts as used once this term is."""
        self.body: Body | None = None
        self.member: str | None = None
        """The name of the attribute or method that the term reads."""


@functools.lru_cache(4096)
def _code(label: str) -> int:
    return zlib.crc32(label.encode())


def unknown(label: str = "value") -> Term:
    """Return a term that looks like any other of its label, but is equal to none."""
    term = Term(label)
    term.identity = next(_serials)
    return term


def negation(term: Term) -> Term:
    """Return `not term`, in which two negations cancel."""
    if term.label == "not":
        return term.parts[0]
    return Term("not", [term], term.place)


def conjunction(terms: Iterable[Term], place: Place | None) -> Term:
    """Return the terms joined by one `and`, however they were nested."""
    parts: list[Term] = []
    for term in terms:
        if term.label == "and":
            parts += term.parts
        else:
            parts.append(term)
    if len(parts) == 1:
        return parts[0]
    return Term("and", parts, place)


def comparison(operator: str, left: Term, right: Term, place: Place) -> Term:
    """Return the comparison in terms of <, ==, `in` and `not`. A length against 0 is a truth."""
    if operator in ("Gt", "LtE"):
        left, right = right, left
    label = _COMPARISONS[operator]
    match left.label, label, right.label:
        case "0", "Lt", "len":
            term = right.parts[0]
        case ("len", "Eq", "0") | ("len", "Lt", "1"):
            term = negation(left.parts[0])
        case "0", "Eq", "len":
            term = negation(right.parts[0])
        case _:
            term = Term(label, [left, right], place)
    if operator in ("LtE", "GtE", "NotEq", "IsNot", "NotIn"):
        return negation(term)
    return term


def choice(test: Term, yes: Term, no: Term) -> Term:
    """Return the value of an `if`. Nested tests with a common outcome become one test."""
    if yes.identity == no.identity:
        return yes
    if test.label == "not":
        test, yes, no = test.parts[0], no, yes
    for outer, inner, other in ((test, yes, no), (negation(test), no, yes)):
        if inner.label == "if":
            second, first, last = inner.parts
            if last.identity == other.identity:
                return Term("if", [conjunction([outer, second], test.place), first, other])
            if first.identity == other.identity:
                return Term("if", [conjunction([outer, negation(second)], test.place), last, other])
    return Term("if", [test, yes, no])


def operation(operator: str, left: Term, right: Term, place: Place) -> Term:
    """Return `left operator right`, so that `x ** 2` is `x * x` and `a + [b]` an append."""
    if operator == "Pow" and right.label == "2":
        operator, right = "Mult", left
    if operator == "Pow" and right.label == "0.5":
        return Term("sqrt", [left], place)
    if operator == "Add" and right.label == "sequence" and len(right.parts) == 1:
        return Term("append", [left, right.parts[0]], place)
    return Term(operator, [left, right], place)


def library_call(name: str, arguments: list[Term], place: Place) -> Term:
    """Return a call of a function or a method, so `np.sum(x)`, `x.sum()` and `sum(x)` are one."""
    if name in _TRANSPARENT and arguments:
        return arguments[0]
    if name in _OPERATORS and len(arguments) == 2:
        return operation(_OPERATORS[name], arguments[0], arguments[1], place)
    if name == "square" and arguments:
        return Term("Mult", [arguments[0], arguments[0]], place)
    if name == "range" and len(arguments) == 2 and arguments[0].label == "0":
        arguments = arguments[1:]
    if not arguments:
        return Term({"list": "sequence", "len": "value"}.get(name, name))
    return Term(name, arguments, place)


def subscript(whole: Term, index: Term, place: Place) -> Term:
    """Return `whole[index]`, so that `X.shape[0]` is `len(X)` and `a[i]` a loop's item."""
    if whole.label == "shape" and whole.parts and index.label == "0":
        return Term("len", whole.parts, place)
    if whole.label == "sequence" and index.label.isdigit() and int(index.label) < len(whole.parts):
        return whole.parts[int(index.label)]
    if index.identity == _position_in(whole, place).identity:
        return item_of(whole, place)
    return Term("index", [whole, index], place)


def item_of(whole: Term, place: Place) -> Term:
    """Return what a loop over the term gets on each turn."""
    if whole.label == "enumerate" and whole.parts:
        inner = whole.parts[0]
        return Term("sequence", [_position_in(inner, place), item_of(inner, place)], place)
    if whole.label == "zip":
        return Term("sequence", [Term("item", [part], place) for part in whole.parts], place)
    return Term("item", [whole], place)


def _position_in(whole: Term, place: Place) -> Term:
    """Return the term for `i` in `for i in range(len(whole))`."""
    return Term("item", [Term("range", [Term("len", [whole], place)], place)], place)
