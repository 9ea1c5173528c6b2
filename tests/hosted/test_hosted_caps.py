import json
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from judge.report.hosted import autolab, classroom50, gradescope, junit, prairielearn
from judge.result.model import CaseResult, Detail, Fix, Result, Verdict, total

CAPS = {prairielearn: 1 << 20, gradescope: 1 << 20, autolab: 1000 << 10, classroom50: 10 << 20}
each_format = pytest.mark.parametrize("form", CAPS, ids=lambda form: form.__name__)


def result_of(count, name, text):
    """Every third case passes. The one to fix first is the last."""
    detail = Detail({}, ("f()",), "gave 1", prints=text)
    cases = [
        CaseResult(f"{n} {name}", "g", Verdict.WA, points=0.5, detail=detail)
        if n % 3
        else CaseResult(f"{n} {name}", "g", Verdict.AC, points=0.5)
        for n in range(count)
    ]
    cases[-1] = replace(cases[-1], hint="The first hint.")
    failed = [n for n in reversed(range(count)) if n % 3]
    return Result(
        problem="knn",
        submission="a.py",
        verdict=Verdict.WA,
        score=total(case.earned for case in cases),
        max_score=count / 2,
        isolation="user",
        cases=cases,
        fixes=[Fix(failed)],
    )


@each_format
@pytest.mark.parametrize(
    ("count", "name", "text"),
    [
        (600, "", "ệ" * 5000),
        (4500, "🌲" * 200, "x"),
        (18, "🌲" * 50_000, "🌲" * 50_000),
        (18, "", ("🌲" * 900 + "\n") * 90),
    ],
    ids=["much feedback", "many cases", "long names", "long prints"],
)
def test_a_document_stays_within_the_cap_with_its_score_and_the_first_fix(form, count, name, text):
    document = form.render(result_of(count, name, text))
    assert len(document.encode()) <= CAPS[form] and "The first hint." in document
    if form is autolab:
        assert json.loads(document.splitlines()[-1]) == {"scores": {"knn": count / 6}}
        return
    found = json.loads(document)
    earned, worth, score = {
        prairielearn: ("points", "max_points", 1 / 3),
        gradescope: ("score", "max_score", count / 6),
        classroom50: ("score", "max-score", count * 50 / 3),
    }[form]
    sums = [sum(test[key] for test in found["tests"]) for key in (earned, worth)]
    assert found["score"] == pytest.approx(score) and 3 * sums[0] == sums[1] >= count / 2
    assert any("The first hint." in t.get("output", t.get("message")) for t in found["tests"])


@each_format
def test_a_failure_of_the_judge_stays_within_the_cap_too(form):
    result = replace(result_of(3, "", ""), score=None, verdict=Verdict.JE, notes=["🌲" * 400_000])
    assert len(form.render(result).encode()) <= CAPS[form]


@pytest.mark.parametrize(("count", "is_whole"), [(60, True), (600, False)])
def test_feedback_is_cut_only_past_the_cap_and_the_student_is_told(count, is_whole):
    found = json.loads(prairielearn.render(result_of(count, "", "x" * 5000)))
    assert [test["name"].split()[1] for test in found["tests"]] == list(map(str, range(count)))
    assert ("x" * 5000 in found["tests"][1]["message"]) is is_whole
    assert ("shortened to fit" not in found["message"]) is is_whole


@pytest.mark.parametrize(
    ("count", "name", "text"),
    [(3000, "", "<" * 3000), (18, "🌲" * 300_000, "🌲" * 300_000)],
    ids=["much feedback", "long names"],
)
def test_junit_stays_within_its_cap_and_lists_every_verdict(count, name, text):
    document = junit.render(result_of(count, name, text)).encode()
    assert len(document) <= 10_000_000
    cases = list(ElementTree.fromstring(document).iter("testcase"))
    assert [(case.get("name").split()[0], len(case)) for case in cases] == [
        (str(n), int(n % 3 > 0)) for n in range(count)
    ]
    assert "The first hint." in cases[-1][0].text and "shortened to fit" in cases[-1][0].text
