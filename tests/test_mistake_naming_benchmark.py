from collections import Counter
from itertools import combinations

import pytest

from benchmarks import mistake_naming
from benchmarks.fresh_solutions import HALVES, RIGHT_NAMES, USUAL, bases, can_combine, draw_sets
from benchmarks.fresh_solutions.stale_names import stale_names
from benchmarks.mistake_naming import Student, faults_named, measure, names_right
from judge.result.model import CaseResult, Result, Verdict

BASES = {base.name: base for half in HALVES for base in bases(half)}
LOOPS = BASES["loops"]
THREE = frozenset(["entropy", "midpoints", "fit returns nothing"])


class ScriptedGrader:
    """Fails one case for each fault, and gives the names that `names_for` chooses."""

    def __init__(self, solutions, names_for):
        self.faults = {
            base.source_with(some).encode(): some
            for base, faults in solutions
            for size in range(len(faults) + 1)
            for some in combinations(sorted(faults, reverse=True), size)
        }
        self.names_for = names_for

    def grade(self, files):
        faults = self.faults[files["solution.py"]]
        return Result(
            problem="",
            submission="",
            verdict=Verdict.WA if faults else Verdict.AC,
            score=0,
            max_score=100,
            isolation="",
            cases=[CaseResult(fault, "", Verdict.WA, id=fault) for fault in faults],
            mistakes=self.names_for(faults),
        )


def true_names(faults):
    return [name for fault in faults for name in sorted(RIGHT_NAMES[fault])[:1]]


@pytest.mark.parametrize("base", BASES.values(), ids=BASES)
def test_every_solution_has_every_usual_fault_and_any_two_combine(base):
    assert set(base.usual) == {base.label_of(fault) for fault in USUAL}
    for label in base.usual | base.unusual:
        assert label in RIGHT_NAMES
        compile(base.source_with([label]), label, "exec")
    for pair in combinations(USUAL, 2):
        if can_combine(*pair):
            labels = [base.label_of(fault) for fault in pair]
            assert base.source_with(labels) not in [base.source_with([one]) for one in labels]


def test_sets_are_repeatable_and_follow_the_weights():
    sets = draw_sets([LOOPS], 200)
    assert sets == draw_sets([LOOPS], 200)
    assert {len(faults) for _, faults in sets} == {3, 4, 5, 6}
    assert not any({"midpoints", "empty side allowed"} <= faults for _, faults in sets)
    seen = Counter(fault for _, faults in sets for fault in faults)
    assert seen["fit returns nothing"] > 2 * seen["unweighted score"] > 0
    assert seen["y expected as a column"] == 0
    assert "y expected as a column" in draw_sets([LOOPS], 1, fit_stopped=True)[0][1]


def test_a_name_counts_only_for_a_fault_that_is_present():
    names = true_names(["entropy", "returns a list"])
    check = Student(ScriptedGrader([(LOOPS, THREE)], lambda _: names)).check(LOOPS, THREE)
    assert faults_named([check]) == (1, 3)
    assert names_right([check]) == (1, 2)


@pytest.mark.parametrize(("named_at_once", "rounds"), [(3, 1), (2, 2), (0, 3)])
def test_a_round_mends_the_named_faults_or_else_one(named_at_once, rounds):
    grader = ScriptedGrader([(LOOPS, THREE)], lambda faults: true_names(faults[:named_at_once]))
    assert Student(grader).rounds(LOOPS, THREE) == rounds


def test_with_no_name_the_student_mends_the_cause_of_the_first_case():
    student = Student(ScriptedGrader([(LOOPS, THREE)], lambda _: []))
    student.rounds(LOOPS, THREE)
    assert ("loops", THREE - {"midpoints"}) in student.checks


@pytest.mark.parametrize("half", HALVES)
@pytest.mark.parametrize("names_for", [true_names, lambda _: []], ids=["named", "unnamed"])
def test_targets_are_enforced_and_only_tuning_lists_misses(half, names_for, capsys, monkeypatch):
    monkeypatch.setattr(mistake_naming, "bases", lambda _: [LOOPS])
    grader = ScriptedGrader(draw_sets([LOOPS], 2), names_for)
    named = names_for is true_names
    assert measure(Student(grader), half, 2, singles=False) == named
    assert ("loops" in capsys.readouterr().out) == (half == "tuning" and not named)


def test_the_judge_can_give_every_listed_name():
    listed = set().union(*RIGHT_NAMES.values())
    assert stale_names([*listed, "a tree of the wrong colour"]) == ["a tree of the wrong colour"]
