"""Render a result as HTML, for a notebook's output or as a page of its own."""

import functools

import jinja2

from judge.grading.result import Result, first_to_fix, groups_of
from judge.language import Text, say
from judge.report import phrases


@functools.cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("judge.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        Text=Text, say=say, phrases=phrases, groups_of=groups_of, first_to_fix=first_to_fix
    )
    return environment


def fragment(result: Result) -> str:
    return templates().get_template("result.html").render(result=result)


def render(result: Result, student: str = "") -> str:
    return templates().get_template("page.html").render(result=result, student=student)
