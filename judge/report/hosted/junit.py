"""Render a result as JUnit XML. A `failure` is the student's, and an `error` is the judge's."""

import re
from collections import Counter
from functools import partial
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec.structs import replace

from judge.language.safe_text import one_line
from judge.report.hosted.size_cap import MEGABYTE, Listed, short_name, within
from judge.result.model import CaseResult, Result, Verdict, first_to_fix, for_student

_CAP = 10 * MEGABYTE
"""GitLab reads up to 30 MB, which leaves room for a bare list of cases that is longer than this."""

_TAGS = {Verdict.JE: "error", Verdict.SKIP: "skipped"}
_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(result: Result) -> str:
    """Return the XML, with one test for each case."""
    result = for_student(result)
    if not result.cases:
        # A suite with no tests would look as if it had passed.
        only = CaseResult(result.problem, result.problem, result.verdict)
        result = replace(result, cases=[only])
    return within(_CAP, result, partial(_document, result), lists_all=True)


def _document(result: Result, summary: str, listed: list[Listed]) -> str:
    name = _name(result.problem)
    cases = result.cases
    first = first_to_fix(result)
    root = Element("testsuites", name=name)
    suite = SubElement(root, "testsuite", name=name)
    properties = SubElement(suite, "properties")
    for fact in ("verdict", "score", "max_score", "isolation"):
        value = getattr(result, fact)
        if value is not None:
            SubElement(properties, "property", name=fact, value=str(value))
    for case, label, told in zip(cases, _distinct_names(cases), listed, strict=True):
        # Most viewers leave system-out unshown.
        if case is first:
            told = told._replace(feedback=summary)
        suite.append(_testcase(case, label, told))
    SubElement(suite, "system-out").text = summary

    totals = {key: str(len(suite.findall(f"testcase/{tag}"))) for key, tag in _COUNTS.items()}
    for element in (root, suite):
        element.attrib.update(tests=str(len(cases)), **totals, time=_seconds(cases))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _testcase(case: CaseResult, label: str, told: Listed) -> Element:
    element = Element("testcase", classname=_name(case.group), name=label, time=_seconds([case]))
    if case.verdict is not Verdict.AC:
        message = told.cause or told.verdict
        tag = _TAGS.get(case.verdict, "failure")
        outcome = SubElement(element, tag, type=str(case.verdict), message=message)
        outcome.text = told.feedback
    return element


def _distinct_names(cases: list[CaseResult]) -> list[str]:
    """Return the cases' names, numbering those that differ only in punctuation.

    GitLab would drop a test whose name differs from another's in nothing else.
    """
    seen: Counter[str] = Counter()
    names = []
    for case in cases:
        name = _name(case.name)
        key = re.sub(r"\W", "", f"{_name(case.group)}_{name}")
        seen[key] += 1
        if seen[key] > 1:
            name += f" ({seen[key]})"
        names.append(name)
    return names


def _name(text: str) -> str:
    return short_name(one_line(text))


def _seconds(cases: list[CaseResult]) -> str:
    return f"{sum(case.wall_ms or 0 for case in cases) / 1000:.3f}"
