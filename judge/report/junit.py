"""Render a result as JUnit XML. A `failure` is the student's, and an `error` is the judge's."""

import re
from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from judge.grading.result import CaseResult, Result, Verdict, first_to_fix, for_student
from judge.grading.show import one_line
from judge.report.hosted import cause_of, feedback, summary
from judge.report.phrases import verdict_of

_TAGS = {Verdict.JE: "error", Verdict.SKIP: "skipped"}
_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(result: Result) -> str:
    result = for_student(result)
    name = one_line(result.problem)
    cases = result.cases or [CaseResult(name, name, result.verdict)]
    root = Element("testsuites", name=name)
    suite = SubElement(root, "testsuite", name=name)
    properties = SubElement(suite, "properties")
    for fact in ("verdict", "score", "max_score", "isolation"):
        if (value := getattr(result, fact)) is not None:
            SubElement(properties, "property", name=fact, value=str(value))
    for case, label in zip(cases, _distinct_names(cases), strict=True):
        suite.append(_testcase(case, label, result))
    SubElement(suite, "system-out").text = summary(result)

    totals = {key: str(len(suite.findall(f"testcase/{tag}"))) for key, tag in _COUNTS.items()}
    for element in (root, suite):
        element.attrib.update(tests=str(len(cases)), **totals, time=_seconds(cases))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _testcase(case: CaseResult, label: str, result: Result) -> Element:
    element = Element("testcase", classname=one_line(case.group), name=label, time=_seconds([case]))
    if case.verdict is not Verdict.AC:
        message = cause_of(case, result) or verdict_of(case, result.lang)
        tag = _TAGS.get(case.verdict, "failure")
        outcome = SubElement(element, tag, type=str(case.verdict), message=message)
        # Most viewers leave system-out unshown.
        is_first = case is first_to_fix(result)
        outcome.text = summary(result) if is_first else feedback(case, result)
    return element


def _distinct_names(cases: list[CaseResult]) -> list[str]:
    """Return the cases' names, numbering those that differ only in punctuation.

    GitLab would drop a test whose name differs from another's in nothing else.
    """
    seen: Counter[str] = Counter()
    names = []
    for case in cases:
        seen[key := re.sub(r"\W", "", f"{case.group}_{case.name}")] += 1
        names.append(one_line(case.name) + (f" ({seen[key]})" if seen[key] > 1 else ""))
    return names


def _seconds(cases: list[CaseResult]) -> str:
    return f"{sum(case.wall_ms or 0 for case in cases) / 1000:.3f}"
