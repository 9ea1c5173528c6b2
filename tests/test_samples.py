import ast
import functools
from pathlib import Path

import pytest
import yaml

from judge.authoring.samples import FOLDERS
from judge.authoring.verify.checks import verify
from judge.authoring.workspace import open_workspace
from judge.cli.app import run

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = sorted(path for kind in ("py", "yaml") for path in ROOT.glob(f"submissions/*/*/*.{kind}"))
PROBLEMS = sorted(path.name for path in ROOT.glob("cases/*") if path.is_dir())

# The first test of a problem grades all its samples, which is slow on a busy machine.
pytestmark = pytest.mark.timeout(900)


@functools.cache
def verified(problem):
    """Every test here reads this one grading of the samples."""
    with open_workspace(str(ROOT / "cases" / problem), unfilled_ok=True) as workspace:
        return verify(workspace)


def graded(path):
    found = verified(path.parents[1].name)
    outcomes = {sample.path.resolve(): outcome for sample, *outcome in found.verdicts}
    assert path in outcomes, found.faults
    return outcomes[path]


def lost(name):
    """The cases that a decision tree sample fails."""
    [path] = ROOT.glob(f"submissions/decision-tree/*/{name}.*")
    return graded(path)[1]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_verify_has_no_fault_and_no_note_for_a_bundled_problem(problem):
    found = verified(problem)
    assert found.faults + found.notes == []


@pytest.mark.parametrize("problem", PROBLEMS)
def test_audit_leaves_nothing_unexplained_in_a_bundled_problem(problem, capsys):
    status = run(["audit", str(ROOT / "cases" / problem)])
    text = "".join(capsys.readouterr())
    assert status == 0, text
    assert "Note:" not in text
    assert ": 0 variants" not in text


def test_the_decision_tree_has_samples_of_every_verdict():
    folders = [path.parent.name for path in SAMPLES if path.parents[1].name == "decision-tree"]
    assert set(folders) == set(FOLDERS)
    assert folders.count("accepted") >= 10
    assert folders.count("wrong_answer") >= 35


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_sample_gets_the_verdict_of_its_folder(path):
    verdict, failed = graded(path)
    assert verdict == FOLDERS[path.parent.name], [case.name.en for case in failed]


@pytest.mark.parametrize(
    "path", [path for path in SAMPLES if path.parent.name == "wrong_answer"], ids=lambda p: p.stem
)
def test_a_wrong_sample_names_its_mistake_in_both_languages(path):
    if path.suffix == ".yaml":
        name = yaml.safe_load(path.read_bytes())["name"]
        english, vietnamese = name["en"], name["vi"]
    else:
        english, vietnamese = ast.get_docstring(ast.parse(path.read_bytes())).split("\nvi: ")
    assert not english.endswith(".")
    assert not vietnamese.endswith(".")


@pytest.mark.parametrize(
    ("sample", "case"),
    [
        ("fit_returns_none", "fit returns self"),
        ("returns_list", "predict returns a numpy array of integers"),
        ("float_predictions", "predict returns a numpy array of integers"),
        ("column_predictions", "predict returns a numpy array of integers"),
        ("message_full_stop", "the error's exact text"),
        ("default_depth_larger", "max_depth is 3 by default"),
        ("default_depth_smaller", "max_depth is 3 by default"),
        ("default_min_samples", "min_samples_split is 2 by default"),
        ("swapped_parameters", "arguments by position"),
        ("shared_tree", "two trees at once"),
        ("shared_settings", "two trees at once"),
        ("feature_count_kept", "a second fit with another number of features"),
        ("fit_accumulates", "a second fit starts afresh"),
        ("stale_branches", "a second fit starts afresh"),
        ("predictions_accumulate", "predict can be called again"),
        ("empty_unchecked", "no rows"),
        ("longer_y_allowed", "more labels than rows"),
        ("depth_zero_unlimited", "max_depth=0 gives a single leaf"),
        ("float32_features", "values that are very close stay distinct"),
    ],
)
def test_a_mistake_that_one_case_is_about_costs_only_that_case(sample, case):
    assert [failed.name.en for failed in lost(sample)] == [case]


@pytest.mark.parametrize("sample", ["wrong_exception", "no_validation"])
def test_a_wrong_error_fails_only_the_cases_about_errors(sample):
    assert all(step.raises for case in lost(sample) for step in case.steps[1:])


@pytest.mark.parametrize(
    ("sample", "group"),
    [
        ("entropy", "search"),
        ("midpoint_thresholds", "splits"),
        ("strict_in_predict", "splits"),
        ("first_seen_label", "ties"),
        ("larger_label", "ties"),
        ("min_samples_ignored", "stopping"),
    ],
)
def test_a_broken_rule_costs_its_own_group_and_the_whole_data_sets_only(sample, group):
    assert {case.group for case in lost(sample)} - {"reference", "scale"} == {group}


@pytest.mark.parametrize(
    "sample", ["busy_loop", "long_sleep", "brief_spike", "print_flood", "exit_in_fit", "hard_crash"]
)
def test_misbehaving_in_one_case_costs_only_that_case(sample):
    assert [case.name.en for case in lost(sample)] == ["a single training row"]
