"""Reduce a submission to the set of small shapes in what its entries compute."""

import ast
import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.loading.program import Source
from judge.similarity.expressions import LIBRARY, Names
from judge.similarity.normal_forms import Term
from judge.similarity.source_code import statements_in
from judge.similarity.statements import Scope


class Asked(NamedTuple):
    """Say which code is the answer. Whatever it does not reach is left out."""

    entries: frozenset[str] = frozenset()
    """If a submission defines none of them, all of it counts."""
    methods: frozenset[str] = frozenset()
    is_guess: bool = False
    """Whether the names were taken from what the class defines, and not from a problem."""


def shapes_of(terms: Iterable[Term]) -> set[int]:
    """Return the shapes of the terms, but for those that are only a label."""
    return {shape for term in terms if term.parts for shape in term.shapes[1:]}


def live_terms(sources: Sequence[Source], asked: Asked) -> list[Term]:
    """Return the terms that the answer depends on."""
    parsed = [statements_in(source.text) for source in sources]
    answer = []
    if asked.entries:
        answer = _live(sources, parsed, asked)
    if answer and not asked.is_guess:
        return answer
    # Names that a whole class shares may be those of a few given helpers, and not of the answer.
    everything = _live(sources, parsed, None)
    if 3 * len(answer) > len(everything):
        return answer
    return everything


def _live(
    sources: Sequence[Source], parsed: list[list[ast.stmt]], asked: Asked | None
) -> list[Term]:
    """Return the terms that what is asked depends on. With None, all the code counts."""
    names = _names_in(sources, parsed, prints_count=asked is None)
    files: dict[str, Scope] = {}
    for index, (source, body) in enumerate(zip(sources, parsed, strict=True)):
        scope = files.setdefault(source.file, Scope(names, index))
        scope.source = index
        for statement in body:
            with contextlib.suppress(RecursionError):
                scope.follow([statement])
    roots: list[Term] = []
    for scope in files.values():
        own = {
            name: term for name, term in scope.values.items() if not term.label.startswith(LIBRARY)
        }
        names.shared |= own
        if asked is None:
            roots += [*own.values(), *scope.effects]
        else:
            roots += [term for name, term in own.items() if name in asked.entries]
    return list(_reached(roots, names, asked))


def _reached(waiting: list[Term], names: Names, asked: Asked | None) -> Iterator[Term]:
    """Yield the waiting terms and all that they use, and then the methods that those call."""
    seen: set[Term] = set()
    called: set[str] = set()
    if asked:
        called.update(asked.methods)
    while waiting:
        term = waiting.pop()
        if term not in seen:
            seen.add(term)
            waiting += (*term.parts, *term.needs)
            called.add(term.member or "")
            if term.body:
                with contextlib.suppress(RecursionError):
                    waiting += term.body.terms()
            yield term
        if not waiting:
            waiting = [
                member
                for name, member in names.members
                if member not in seen and (asked is None or name in called or name.startswith("__"))
            ]


def _names_in(sources: Sequence[Source], parsed: list[list[ast.stmt]], prints_count: bool) -> Names:
    """Return the modules, fields and methods that the submission itself defines."""
    modules = {PurePosixPath(each.file).stem for each in sources}
    names = Names(modules, fields=set(), methods=set(), prints_count=prints_count)
    waiting: list[ast.AST] = [node for body in parsed for node in body]
    while waiting:
        node = waiting.pop()
        match node:
            case ast.Attribute(_, name):
                names.fields.add(name)
            case ast.Assign(targets) | ast.Tuple(targets):
                waiting += targets
            case ast.AnnAssign(target):
                waiting.append(target)
            case ast.ClassDef(body=body):
                for member in body:
                    match member:
                        case ast.FunctionDef(name):
                            names.methods.add(name)
                        case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                            names.fields.add(name)
                waiting += body
            case _:
                waiting += (*getattr(node, "body", ()), *getattr(node, "orelse", ()))
    return names


def defined_in(sources: Iterable[Source]) -> set[str]:
    """Return the names of the functions, classes and methods."""
    pattern = r"(?m)^[ \t]*(?:def|class) +(\w+)"
    return {name for source in sources for name in re.findall(pattern, source.text)}
