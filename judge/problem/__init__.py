"""Read problem.yaml and the case files into a `Problem`."""

from judge.problem.locate import load_problem
from judge.problem.model import Absent, Case, Problem, Step

__all__ = ["Absent", "Case", "Problem", "Step", "load_problem"]
