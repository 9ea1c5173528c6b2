"""Render a result as HTML, for a notebook's output or as a page of its own."""

import functools
import re
import zlib
from collections.abc import Sequence

import jinja2
from markupsafe import Markup

from judge.language import Text, say
from judge.language.places import line_place
from judge.report import phrases
from judge.report.fix_list import FixList, fix_list
from judge.result.graded import Code
from judge.result.marks import Mark
from judge.result.model import CaseResult, Result, groups_of


class Folds:
    """Decides which of a page's folded cases open to their details, so that none is a repeat."""

    def __init__(self, fixes: FixList) -> None:
        shown = (*fixes.unjudged[:1], *(item.case for item in fixes.items))
        self._told = {text for case in shown for text in _texts(case)}

    def opens(self, case: CaseResult) -> bool:
        """Return whether the case says something new, and count that as said."""
        new = _texts(case) - self._told
        self._told |= new
        return bool(new)


def _texts(case: CaseResult) -> set[str]:
    """Return what an opened case would tell: its outcome and its hint."""
    texts = set()
    if case.detail and case.detail.outcome:
        texts.add(case.detail.outcome)
    if case.hint:
        texts.add(case.hint)
    return texts


@functools.cache
def templates() -> jinja2.Environment:
    """Return the environment that renders the reports' templates, with text escaped."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("judge.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        Text=Text, say=say, phrases=phrases, groups_of=groups_of, fix_list=fix_list, Folds=Folds
    )
    return environment


def fragment(result: Result) -> str:
    """Return the result as HTML for a notebook's output."""
    return templates().get_template("result.html").render(result=result)


def embedded(result: Result, code_page: str, code: Sequence[Code]) -> str:
    """Return the result for a page that has result.css, with links to the lines on `code_page`."""
    template = templates().get_template("result.html")
    with_links = functools.partial(_with_links, lang=result.lang, page=code_page, code=code)
    return template.render(result=result, with_links=with_links)


def _with_links(text: str, lang: str, page: str, code: Sequence[Code]) -> Markup:
    """Return the text with a link wherever it names a line, as `line_place` words it."""
    # Every language ends a place with the line's number.
    starts = {
        line_place(each.file, each.cell, 0).say(lang).removesuffix("0"): each
        for each in code
        if each.file in text
    }
    if not starts:
        return Markup.escape(text)
    pattern = "|".join(map(re.escape, starts))
    # After the first piece they come in threes: a place's start, its line, and the text after it.
    first, *rest = re.split(f"({pattern})([0-9]{{1,9}})", text)
    parts = [first]
    for start, line, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        anchor = line_anchor(starts[start].file, starts[start].cell, int(line))
        link = Markup('<a href="{}#{}" data-line="{}">{}</a>')
        parts += [link.format(page, anchor, line, start + line), after]
    return Markup().join(parts)


def line_anchor(file: str, cell: int | None, line: int) -> str:
    """Return the id that a line has on the page of a submission's code."""
    return f"line-{zlib.crc32(file.encode(errors='replace')):x}-{cell or 0}-{line}"


def render(result: Result, student: str = "", mark: Mark | None = None) -> str:
    """Return the result as a whole page, with the student's name and mark if they are given."""
    return templates().get_template("page.html").render(result=result, student=student, mark=mark)
