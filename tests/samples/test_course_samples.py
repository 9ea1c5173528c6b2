"""The decision tree's samples have a file of their own, so that another core can grade them."""

import ast

import pytest
import yaml
from bundled_samples import (
    PROBLEMS,
    ROOT,
    SAMPLES,
    assert_verdict_of_folder,
    sample_id,
    samples_of,
    verified,
)

from judge.cli.app import run

OTHERS = [problem for problem in PROBLEMS if problem != "decision-tree"]

# The first test of a problem grades all its samples, which is slow on a busy machine.
pytestmark = pytest.mark.timeout(900)


def case(value, problem):
    is_slow = problem in ("tree-classifier", "tree-regressor")
    return pytest.param(value, marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize("problem", [case(problem, problem) for problem in OTHERS])
def test_verify_has_no_fault_and_no_note_for_a_bundled_problem(problem):
    found = verified(problem)
    assert found.faults + found.notes == []


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS)
def test_audit_leaves_nothing_unexplained_in_a_bundled_problem(problem, capsys):
    status = run(["audit", str(ROOT / "cases" / problem)])
    text = "".join(capsys.readouterr())
    assert status == 0, text
    assert "Note:" not in text
    assert ": 0 variants" not in text


@pytest.mark.parametrize(
    "path", [case(path, name) for name in OTHERS for path in samples_of(name)], ids=sample_id
)
def test_a_sample_gets_the_verdict_of_its_folder(path):
    assert_verdict_of_folder(path)


def mistake_names(path):
    """Return the names that a wrong sample gives its mistake, in English and in Vietnamese."""
    if path.suffix == ".yaml":
        name = yaml.safe_load(path.read_bytes())["name"]
        return name.get("en"), name.get("vi")
    docstring = ast.get_docstring(ast.parse(path.read_bytes())) or ""
    english, _, vietnamese = docstring.partition("\nvi: ")
    return english, vietnamese


def test_every_wrong_sample_names_its_mistake_in_both_languages_with_no_full_stop():
    wrong = [path for path in SAMPLES if path.parent.name == "wrong_answer"]
    faulty = []
    for path in wrong:
        if any(not name or name.endswith(".") for name in mistake_names(path)):
            faulty.append(path)
    assert wrong and faulty == []
