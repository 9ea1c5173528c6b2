import pytest
from bundled_samples import ROOT, assert_verdict_of_folder, graded, sample_id, samples_of, verified

from judge.authoring.samples import FOLDERS

SAMPLES = samples_of("decision-tree")

# The first test grades all the samples, which takes minutes on a busy machine.
pytestmark = [pytest.mark.timeout(900), pytest.mark.slow]


def lost(name):
    """The cases that a decision tree sample fails."""
    [path] = ROOT.glob(f"submissions/decision-tree/*/{name}.*")
    return graded(path)[1]


def test_verify_has_no_fault_and_no_note():
    found = verified("decision-tree")
    assert found.faults + found.notes == []


def test_the_decision_tree_has_samples_of_every_verdict():
    folders = [path.parent.name for path in SAMPLES]
    assert set(folders) == set(FOLDERS)
    assert folders.count("accepted") >= 10
    assert folders.count("wrong_answer") >= 35


@pytest.mark.parametrize("path", SAMPLES, ids=sample_id)
def test_a_sample_gets_the_verdict_of_its_folder(path):
    assert_verdict_of_folder(path)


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
        ("parameter_in_front", "arguments by position"),
        ("parameter_in_between", "arguments by position"),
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
