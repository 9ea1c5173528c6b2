import json
import os

import pytest

from judge.sandbox.watch import Limits

REJECTS = "def c(value, context): return 'Not this one.'"
ACCEPTS = "def c(value, context): return None"
INDEXES = "def c(value, context): return None if [1, 1, 0][value[0]] else 'No.'"


def test_a_checker_accepts_another_right_answer(grade_step):
    case = grade_step("return [2]", "recorded: [1]", "check: c", checkers=ACCEPTS)
    assert case.verdict == "AC"


def test_a_checker_tells_the_student_why_not(grade_step):
    case = grade_step("return [2]", "check: c", checkers=REJECTS)
    assert (case.verdict, case.message) == ("WA", "f() gave [2]. Not this one.")


def test_the_recorded_value_passes_without_the_checker(grade_step):
    case = grade_step("return [1]", "recorded: [1]", "check: c", checkers=REJECTS)
    assert case.verdict == "AC"


def test_the_recorded_value_is_checked_when_the_case_keeps_values(grade):
    cases = "- {name: a, steps: [{run: f(0), as: first}, {run: f(1), recorded: 1, check: c}]}"
    assert grade(cases, checkers=REJECTS).verdict == "WA"


@pytest.mark.parametrize("value", ["None", "1", "[1, 2]", "[[1]]", "['1']", "{0: 1}", "object()"])
def test_another_kind_or_shape_reaches_the_checker_only_with_shape_any(grade_step, value):
    keys = (f"return {value}", "recorded: [1]", "check: c")
    assert grade_step(*keys, checkers=ACCEPTS).verdict == "WA"
    assert grade_step(*keys, "shape: any", checkers=ACCEPTS).verdict == "AC"


def test_the_context_has_untouched_data_the_secret_the_record_and_kept_values(grade):
    cases = """\
        - name: a
          data: {X: [1, 2]}
          secret: {y: [3]}
          steps:
            - {run: f(X), as: before}
            - run: X[0] = 9
            - {run: f(X), recorded: [4, 5], check: c}
        """
    checkers = """\
        def c(value, context):
            seen = context.data["X"], context.secret["y"], context.recorded
            return str([list(map(int, v)) for v in (value, *seen, context.values["before"])])
        """
    message = grade(cases, checkers=checkers).cases[0].message
    assert message.endswith("[[9, 2], [1, 2], [3], [4, 5], [1, 2]]")


def test_the_steps_do_not_have_the_secret(grade):
    (case,) = grade("- {name: a, secret: {y: 31337}, steps: [run: f(y)]}").cases
    assert "NameError" in case.message
    assert "31337" not in repr(case)


MODELS = [["recorded: [0]"], ["recorded: [0]", "shape: any"], ["example: [0]"], []]


@pytest.fixture
def grade_with_model(grade_step, write):
    """The model answer is [0]. It comes from the step, or else from the reference."""

    def run(value, keys):
        extra = "" if keys else f"reference: {write('model.py', 'def f(): return [0]')}"
        return grade_step(f"return {value}", "check: c", *keys, checkers=INDEXES, extra=extra)

    return run


@pytest.mark.parametrize("value", ["[np.nan]", "np.array([-np.inf])", "[]", "None", "['a']"])
@pytest.mark.parametrize("keys", MODELS)
def test_a_malformed_answer_that_trips_a_checker_is_a_wrong_answer(grade_with_model, value, keys):
    assert grade_with_model(value, keys).verdict == "WA"


@pytest.mark.parametrize("value", ["[99]", "[0.5]", "[10**30]"])
@pytest.mark.parametrize("keys", MODELS)
def test_a_well_formed_answer_that_trips_a_checker_is_a_judge_error(grade_with_model, value, keys):
    assert grade_with_model(value, keys).verdict == "JE"


@pytest.mark.parametrize(
    ("recorded", "value"), [("[1, 1]", "[2, 0]"), ("[a, a]", "['b', 'a']"), ("[.inf]", "[-np.inf]")]
)
def test_a_checker_that_knows_only_the_recorded_items_costs_no_marks(grade_step, recorded, value):
    checkers = "def c(value, context): return dict.fromkeys(context.recorded)[value[0]]"
    case = grade_step(f"return {value}", f"recorded: {recorded}", "check: c", checkers=checkers)
    assert (case.verdict, "KeyError" in case.message) == ("JE", True)


@pytest.mark.parametrize("value", ["None", "[]", "[np.nan]", "'ab'"])
def test_with_no_model_answer_every_crash_is_a_judge_error(grade_step, value):
    assert grade_step(f"return {value}", "check: c", checkers=INDEXES).verdict == "JE"


@pytest.mark.parametrize(("kept", "verdict"), [("None", "WA"), ("1e999", "WA"), ("9", "JE")])
def test_a_kept_value_is_held_to_the_same_rule(grade, kept, verdict):
    steps = "[{run: f(0), as: k, example: 0}, {run: f(1), example: 1, check: c}]"
    checkers = "def c(value, context): return [None][context.values['k']]"
    source = f"def f(x): return x or {kept}"
    assert grade(f"- {{name: a, steps: {steps}}}", source, checkers=checkers).verdict == verdict


@pytest.mark.parametrize(
    ("checkers", "words"),
    [
        ("def c(value, context):\n    return 1 / 0", "checkers.py:2"),
        ("def c(value, context): return context.data['typo']", "KeyError"),
        ("def c(value, context): return False", "must return None or text"),
        ("def c(value, context): raise SystemExit", "SystemExit"),
        ("import no_such_module\n" + ACCEPTS, "no_such_module"),
    ],
)
@pytest.mark.parametrize("value", ["[1, 0]", "[1e999, 0]"])
def test_a_faulty_checker_is_a_judge_error_with_no_score(grade, checkers, words, value):
    cases = f"""\
        - {{name: a, steps: [{{run: f(1), equals: 2}}]}}
        - {{name: b, steps: [{{run: 'f({value})', recorded: [0, 1], check: c}}]}}
        """
    result = grade(cases, checkers=checkers)
    assert (result.verdict, result.score) == ("JE", None)
    assert words in result.cases[1].message


def test_a_judge_error_exits_with_3_and_a_checkers_prints_spare_the_json(make_problem, write, cli):
    checkers = "def c(value, context):\n    print('debugging')\n    return 1 / 0"
    folder = make_problem("- {name: a, steps: [{run: f(), check: c}]}", checkers=checkers)
    answer, as_user = write("answer.py", "def f(): return 1"), {**os.environ, "JUDGE_DEBUG": ""}
    done = cli("check", answer, "--problem", folder, "--json", env=as_user)
    assert (done.returncode, json.loads(done.stdout)["score"]) == (3, None)


@pytest.fixture
def short_patience(monkeypatch):
    monkeypatch.setattr("judge.checkers.own_checkers.CHECKER_LIMITS", Limits(300, 2048))


@pytest.mark.parametrize(
    ("line", "words", "value"),
    [
        ("import time; time.sleep(20)", "did not end within", "[1, 0]"),
        ("any(x < 0 for x in range(10**9))", "did not end within", "[1, 0]"),
        ("any(x < 0 for x in range(10**9))", "did not end within", "[np.nan, 0]"),
        ("import os; os._exit(0)", "ended its own process", "[1, 0]"),
        ("import os; os._exit(0)", "ended its own process", "[np.nan, 0]"),
    ],
)
def test_a_checker_that_hangs_or_dies_is_a_judge_error(
    grade_step, short_patience, line, words, value
):
    checkers = f"def c(value, context): {line}"
    case = grade_step(f"return {value}", "recorded: [0, 1]", "check: c", checkers=checkers)
    assert (case.verdict, words in case.message) == ("JE", True)


@pytest.mark.parametrize(("value", "verdict"), [("np.inf", "WA"), ("10**9", "JE")])
def test_an_answer_that_makes_a_checker_hang_is_wrong_only_if_malformed(
    grade_step, short_patience, value, verdict
):
    checkers = "def c(value, context): next(None for x in range(10**9) if x >= value - 1)"
    case = grade_step(f"return {value}", "recorded: 3", "check: c", checkers=checkers)
    assert case.verdict == verdict


@pytest.mark.parametrize(
    "value", ["[1, 0]", "(1.0, 0.0)", "np.array([1, 0])", "np.array([1.0, 0])"]
)
@pytest.mark.parametrize("use", ["value.sum()", "value.index(0)", "np.bincount(value)[0]"])
def test_a_list_will_do_for_an_array_whichever_the_checker_expects(grade_step, value, use):
    checkers = f"import numpy as np\ndef c(value, context): return None if {use} == 1 else 'No.'"
    case = grade_step(f"return {value}", "recorded: [0, 1]", "check: c", checkers=checkers)
    assert case.verdict == "AC"
