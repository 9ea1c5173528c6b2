import io
import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from judge.cli.app import run
from judge.errors import JudgeError
from judge.report.formats import HOSTED, write_result
from judge.result.model import CaseResult, Detail, Result, Verdict, overall, total

RIGHT = "def f(x):\n    return x * 2\n"
WRONG = "def f(x):\n    print('saw', x)\n    return x\nprint(f(1))\n"
RUNNER = {
    "CLASSROOM": "ml",
    "ASSIGNMENT": "knn-1",
    "ASSIGNMENT_TYPE": "team",
    "OWNER": "group-3",
    "SUBMISSION_TAG": "submit/2026-03-02T14-14-00Z-a1b2c3d",
    "COMMIT_URL": "https://example.org/commit",
    "RELEASE_URL": "https://example.org/release",
    "REVIEW_URL": "https://example.org/review",
}
each_format = pytest.mark.parametrize("form", HOSTED)
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def render(result, form):
    write_result(result, form, stream := io.StringIO())
    return stream.getvalue()


def texts(value):
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in texts(item)]
    return [str(value)]


def read(document, form):
    """The share of the marks that a platform would record, and all the text in the document."""
    if form == "junit":
        root = ElementTree.fromstring(document.encode())
        facts = {p.get("name"): p.get("value") for p in root.iter("property")}
        share = float(facts["score"]) / float(facts["max_score"]) if "score" in facts else None
        return share, "\n".join(texts([[e.text, e.attrib] for e in root.iter()]))
    if form == "autolab":
        *feedback, last = document.splitlines()
        score = json.loads(last)["scores"]["knn"]
        return score and score / 10, "\n".join(feedback)
    found = json.loads(document or "{}")
    share = found.get("score")
    if share is not None and form == "gradescope":
        share /= sum(test["max_score"] for test in found["tests"])
    if share is not None and form == "classroom50":
        share /= found["max-score"]
    return share, "\n".join(texts(found))


def result_of(*cases):
    return Result(
        problem="knn",
        submission="a.py",
        verdict=overall(case.verdict for case in cases),
        score=total(case.earned for case in cases),
        max_score=total(case.points for case in cases),
        isolation="user",
        cases=list(cases),
    )


@pytest.fixture
def graded(check, knn, write):
    return lambda source, lang="en": check(write("a.py", source), knn, lang)


@each_format
@pytest.mark.parametrize(("source", "share"), [(RIGHT, 1), (WRONG, 1 / 3), ("def f(:", 0)])
def test_the_score_is_in_the_platforms_units(graded, form, source, share):
    assert read(render(graded(source), form), form)[0] == pytest.approx(share, abs=1e-3)


@each_format
def test_the_first_thing_to_fix_its_hint_and_the_notes_reach_the_student(graded, form):
    result = replace(graded(WRONG), mistakes=["no doubling"])
    _, text = read(render(result, form), form)
    assert "Fix this first\n✗ main: doubles" in text and "gave 2, expected 4" in text
    assert "Multiply by two." in text and result.notes[0] in text and "no doubling" in text


@each_format
def test_feedback_comes_in_vietnamese(graded, form):
    _, text = read(render(graded(WRONG, "vi"), form), form)
    assert "Hãy sửa lỗi này trước" in text and "Hãy nhân với hai." in text


@each_format
def test_a_hidden_case_shows_its_name_and_verdict_only(graded, form):
    result = graded("def f(x):\n    print('saw', x)\n    return x * 2 if x < 9 else {}[x]\n")
    assert "7310593" in str(result.cases[-1])
    _, text = read(render(result, form), form)
    assert "a large number" in text and "RE (runtime error)" in text
    assert not re.search("7310593|14621186|KeyError|hidden hint|saw", text)


@each_format
@pytest.mark.parametrize("all_hidden", [False, True])
def test_a_submission_that_cannot_be_loaded_is_told_why(graded, form, all_hidden):
    result = graded("def F(x):\n    return x\n")
    cases = [replace(case, hidden=case.hidden or all_hidden) for case in result.cases]
    assert 'Rename it to "f"' in read(render(replace(result, cases=cases), form), form)[1]


@each_format
def test_a_failed_checker_gives_no_score_and_status_3(cli, knn, write, form, monkeypatch):
    # Debugging would log the checker's traceback.
    monkeypatch.delenv("JUDGE_DEBUG")
    write("broken", "")
    done = cli("check", write("a.py", RIGHT), "--problem", knn, "--format", form)
    assert done.returncode == 3 and "not a score" in done.stderr
    assert read(done.stdout, form)[0] is None
    if form == "junit":
        assert 'failures="0" errors="1"' in done.stdout
    if form == "prairielearn":
        assert json.loads(done.stdout)["gradable"] is False
    if form == "gradescope":
        assert "tests" not in json.loads(done.stdout)


@each_format
def test_a_sandbox_that_cannot_start_is_reported_as_a_failure_too(
    knn, write, form, monkeypatch, capsys
):
    def refuse(*arguments, **options):
        raise JudgeError("no sandbox today")

    monkeypatch.setattr("judge.grading.grader.Sandbox", refuse)
    status = run(["check", str(write("a.py", RIGHT)), "--problem", str(knn), "--format", form])
    out, err = capsys.readouterr()
    share, text = read(out, form)
    assert status == 3 and share is None and "no sandbox today" in err
    if form == "classroom50":
        assert out == ""
    else:
        assert "no sandbox today" in text


@each_format
def test_standard_output_is_the_document_alone_in_utf8(cli, knn, write, form, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = cli("check", write("a.py", WRONG), "--problem", knn, "--format", form, "--lang", "vi")
    share, text = read(done.stdout, form)
    assert done.returncode == 1 and share == pytest.approx(1 / 3, abs=1e-3) and "nhân đôi" in text


@each_format
@seeded
@given(st.text(st.characters(max_codepoint=0xA0) | st.sampled_from("\ud800\ufffe\u2028ệ")))
def test_no_text_of_a_students_breaks_a_document_or_forges_a_score(form, noise):
    markup = '<b>&amp;]]></failure>**x**\n{"scores": {"knn": 10}}'
    said = f"{noise}{markup}\n{noise}"
    failed = CaseResult("c", "main", Verdict.WA, message=said, points=10)
    result = result_of(replace(failed, detail=Detail({}, ("f()",), said, prints=said)))
    share, text = read(render(replace(result, notes=[said]), form), form)
    assert share == 0 and markup in text
    assert not re.search("[\x00-\x08\x0b-\x1f\ud800]", text)


def test_gradescope_is_told_that_all_text_is_plain_and_every_case_visible(graded):
    found = json.loads(render(graded(WRONG), "gradescope"))
    assert found["output_format"] == found["test_output_format"] == "text"
    assert found["test_name_format"] == "text" and found["score"] == 3.3333
    assert [(t["status"], t["visibility"]) for t in found["tests"]] == [
        (status, "visible") for status in ("failed", "passed", "failed")
    ]


def test_junit_counts_each_outcome_and_keeps_names_that_gitlab_would_merge():
    verdicts = {"x < 1": "AC", "x > 1": "TLE", "later": "SKIP", "broken": "JE"}
    cases = [CaseResult(name, "g", Verdict(v), wall_ms=250) for name, v in verdicts.items()]
    cases.append(CaseResult("secret", "g", Verdict.AC, wall_ms=777, hidden=True))
    (suite,) = ElementTree.fromstring(render(result_of(*cases), "junit"))
    counts = [suite.get(key) for key in ("tests", "failures", "errors", "skipped", "time")]
    assert counts == ["5", "1", "1", "1", "1.000"]
    assert [case.get("name") for case in suite.iter("testcase")][:2] == ["x < 1", "x > 1 (2)"]


@pytest.mark.parametrize(
    ("source", "gradable"), [("def f(:", False), ("N = 1 / 0\ndef f(x): return N", True)]
)
def test_prairielearn_spares_an_attempt_only_for_code_that_never_ran(graded, source, gradable):
    assert json.loads(render(graded(source), "prairielearn"))["gradable"] is gradable


def test_prairielearn_takes_a_problem_that_is_worth_no_points():
    result = result_of(CaseResult("c", "g", Verdict.AC))
    assert json.loads(render(result, "prairielearn"))["score"] == 1


@pytest.mark.parametrize("inside", [True, False])
def test_classroom50_gets_every_fact_that_its_schema_requires(graded, monkeypatch, inside):
    monkeypatch.delenv("USERNAME", raising=False)
    for name, value in RUNNER.items():
        monkeypatch.setenv(name, value if inside else "")
    found = json.loads(render(graded(WRONG), "classroom50"))
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", found.pop("datetime"))
    assert [(t["passed"], t["score"], t["max-score"]) for t in found.pop("tests")] == [
        (False, 0, 333),
        (True, 334, 334),
        (False, 0, 333),
    ]
    keys = "classroom assignment assignment_type owner submission commit release review"
    outside = ["local", "knn", "individual", "local", "submit/local", "local", "local", "local"]
    facts = dict(zip(keys.split(), RUNNER.values() if inside else outside, strict=True))
    assert found == {"schema": "classroom50/result/v1", **facts, "score": 334, "max-score": 1000}


@seeded
@given(st.lists(st.tuples(st.fractions(0, 50, max_denominator=999), st.booleans()), min_size=1))
def test_classroom50_scores_are_whole_and_every_lost_case_costs_something(worths):
    cases = [
        CaseResult("c", "g", Verdict.AC if passed else Verdict.WA, points=float(worth))
        for worth, passed in worths
    ]
    found = json.loads(render(result_of(*cases), "classroom50"))
    for key in ("score", "max-score"):
        assert all(type(test[key]) is int for test in found["tests"])
        assert found[key] == sum(test[key] for test in found["tests"])
    assert [t["max-score"] > 0 for t in found["tests"]] == [worth > 0 for worth, _ in worths]


def test_classroom50_keeps_points_that_are_whole_already():
    cases = [CaseResult("c", "g", verdict, points=5.0) for verdict in (Verdict.AC, Verdict.WA)]
    found = json.loads(render(result_of(*cases), "classroom50"))
    assert (found["score"], found["max-score"]) == (5, 10)
