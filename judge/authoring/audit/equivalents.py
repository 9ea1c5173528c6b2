"""Read audit.yaml, in which an author says why some variants of the reference are no faults."""

from pathlib import Path
from typing import NamedTuple

from judge.problem import Problem
from judge.problem.faults import Faults
from judge.problem.keys import EQUIVALENT_KEYS, read_keys
from judge.problem.model import EQUIVALENTS_FILE
from judge.problem.yamltree import read_yaml


class Equivalent(NamedTuple):
    """Name a variant by its changed line and, where that is not enough, by the original one."""

    now: str
    was: str = ""


def read_equivalents(problem: Problem) -> dict[Equivalent, str]:
    """Return the author's reason for each variant that is marked as equivalent."""
    file = problem.folder / EQUIVALENTS_FILE
    # If a group has that name, the file holds its cases.
    if not file.is_file() or Path(EQUIVALENTS_FILE).stem in problem.groups:
        return {}
    faults = Faults()
    root = read_yaml(file, faults)
    marks = []
    if root and root.items is None:
        faults.add(file, root.line, 'must be a list. Start each mark with "- variant:".')
    elif root and root.items:
        marks = [read_keys(node, EQUIVALENT_KEYS, "a mark", file, faults) for node in root.items]
    faults.raise_any()
    reasons = {}
    for mark in marks:
        variant = Equivalent(mark["variant"].strip(), mark.get("was", "").strip())
        reasons[variant] = " ".join(mark["reason"].split())
    return reasons
