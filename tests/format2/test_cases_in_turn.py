"""Under `marks_as`, the cases run in turn on one load, each in its place."""

import pytest

import judge

SPIN = "sum(range(10**10))"


def at(name):
    return f"__place__({name!r})"


def case(name, code, hidden=False, place=None):
    keys = f"name: {name}, hidden: {hidden}, place: {place or name}"
    return f'- {{{keys}, steps: [run: "{code}"]}}\n'


@pytest.fixture
def marks(grade, problem, notebook):
    def run(cells, *cases, tool="nbgrader", head=""):
        head = (
            f"entry: x\nrun: all\nmarks_as: {tool}\nlimits: {{time_ms: 300, load_ms: 300}}\n{head}"
        )
        return grade(notebook(*cells), problem(head, version=3, q="".join(cases)))

    return run


def verdicts(result):
    return " ".join(each.verdict for each in result.cases)


def test_a_case_runs_where_its_place_stands_or_else_at_the_end(marks):
    cells = ["x = 1", at("b"), "x = 2", at("a"), "x = 3"]
    cases = [case(name, f"assert x == {value}") for name, value in (("a", 2), ("b", 1), ("c", 3))]
    assert verdicts(marks(cells, *cases)) == "AC AC AC"


@pytest.mark.parametrize(("tool", "expected"), [("nbgrader", "AC AC AC"), ("otter", "AC AC RE")])
def test_later_cells_see_what_a_test_left(marks, tool, expected):
    cells = ["x = []", at("a"), "y = len(x)", at("b")]
    cases = [case("a", "x.append(1); z = 1"), case("b", "assert y == 1"), case("c", "z")]
    assert verdicts(marks(cells, *cases, tool=tool)) == expected


def test_a_test_stops_at_its_first_exception(marks):
    first = "- {name: a, steps: [run: 1 / 0, run: x.append(1)]}\n"
    assert verdicts(marks(["x = []"], first, case("b", "assert not x"))) == "RE AC"


def test_a_test_or_a_cell_that_breaks_a_limit_costs_only_itself(marks):
    cells = ["x = []", at("a"), at("b"), SPIN, at("c")]
    cases = [case("a", "x.append(1)"), case("b", SPIN), case("c", "assert x == [1]")]
    assert verdicts(marks(cells, *cases)) == "AC TLE AC"


def test_nothing_shown_comes_from_a_process_that_ran_hidden_code(marks):
    cells = ["x = []\ndef f(n):\n    x.append(n)\n    print(x)\n    assert len(x) < 2, x"]
    cells += [at("a"), "raise ValueError(x)", at("b")]
    result = marks(cells, case("a", "f('SECRET')", hidden=True), case("b", "f(1)"))
    assert verdicts(result) == "AC WA"
    assert "not after the hidden tests" in result.cases[1].message
    assert "SECRET" not in result.to_json()


def test_a_run_of_the_visible_cases_runs_no_hidden_code(problem, notebook):
    cases = case("a", "x.append(1)", hidden=True) + case("b", "assert not x")
    with judge.Grader(problem("entry: x\nrun: all\nmarks_as: otter", version=3, q=cases)) as grader:
        work = {"a.ipynb": notebook("x = []")}
        assert (grader.grade(work).verdict, grader.grade(work, cases=["q/b"]).verdict) == (
            "WA",
            "AC",
        )


def test_a_hidden_case_stands_for_its_whole_cell(marks):
    shown, whole = case("a", "x.pop()"), case("b", "x.pop(); assert x", hidden=True, place="a")
    assert verdicts(marks(["x = [1, 2]", at("a")], shown, whole)) == "AC AC"


@pytest.mark.parametrize(("tool", "verdict"), [("nbgrader", "WA"), ("otter", "AC")])
def test_a_warning_fails_a_test_cell_of_nbgrader_and_is_named(marks, tool, verdict):
    cells = ["import numpy as np\nx = lambda: np.log(0.0)\nx()", at("a")]
    [result] = marks(cells, case("a", "x()"), tool=tool).cases
    assert (result.verdict, "divide by zero" in result.message) == (verdict, verdict == "WA")


def test_code_can_run_ahead_of_every_cell(marks):
    cells = ["x = [seed]\nseed = 0\nx.append(seed)", "x.append(seed)"]
    result = marks(cells, case("a", "assert x == [7, 0, 7]"), head="before_each_cell: seed = 7")
    assert result.verdict == "AC"


def test_the_cases_of_a_test_suite_share_their_module(grade, problem):
    cases = "".join(f"- {{name: c{n}, steps: [{{run: f(), equals: {n}}}]}}\n" for n in (1, 2))
    source = "import itertools\nf = itertools.count(1).__next__"
    assert grade(source, problem("entry: f\nmarks_as: pytest", version=3, q=cases)).verdict == "AC"
