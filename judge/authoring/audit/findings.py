"""Find the faults in a solution that a problem's cases would miss."""

from collections import Counter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from judge.authoring.audit.baselines import Baselines, baselines
from judge.authoring.audit.mutants import Mutant, mutants_of
from judge.authoring.counterexamples import CounterexampleSearch
from judge.authoring.inline_case import inline_case_yaml
from judge.authoring.mistakes import mistake_name
from judge.authoring.samples import Sample
from judge.authoring.workspace import Workspace, describe_failure
from judge.errors import Rejected
from judge.feedback.known_mistakes import stored_mistakes
from judge.feedback.signatures import case_key
from judge.problem import Case, Problem
from judge.problem.faults import Faults, place
from judge.problem.keys import EQUIVALENT_KEYS, read_keys
from judge.problem.model import EQUIVALENTS_FILE
from judge.problem.yamltree import read_yaml
from judge.result.model import Verdict
from judge.running.loads import Solution


class Mark(NamedTuple):
    now: str
    was: str


class Survivor(msgspec.Struct, frozen=True):
    """A variant of the reference that passes every case."""

    file: str
    line: int
    was: str
    now: str
    reason: str | None
    """Why the author holds it to be equivalent."""
    case: str | None
    """YAML for a case that catches it."""

    @property
    def is_explained(self) -> bool:
        return self.reason is not None and self.case is None


class SampleFinding(msgspec.Struct, frozen=True):
    sample: str
    case: str | None
    message: str = ""


class Audit(msgspec.Struct, frozen=True, kw_only=True):
    schema: int = 1
    problem: str
    variants: int
    inputs: int
    survivors: list[Survivor]
    uncaught: list[SampleFinding]
    """Wrong samples that pass every case."""
    unfair: list[SampleFinding]
    """Accepted samples that are rejected on a generated input."""
    unused_marks: list[str]
    baselines: Baselines

    @property
    def is_clean(self) -> bool:
        return not (self.uncaught or self.unfair) and all(s.is_explained for s in self.survivors)


def audit(workspace: Workspace, seed: int, inputs: int) -> Audit:
    problem, reasons = workspace.problem, _equivalents(workspace.problem)
    for case, attempt in workspace.attempts(workspace.reference, problem.cases).items():
        if attempt.failure:
            raise Rejected(
                f'{describe_failure(case, attempt)}\nMend this first: "judge verify" says more.'
            )
    search, catches = CounterexampleSearch(workspace, seed, inputs), Counter[Case]()

    def passes(solution: Solution, likely: set[str] | None = None) -> bool:
        # One failure is enough, so the cases that have caught most go first.
        order = sorted(problem.cases, key=lambda c: (keys[c] not in (likely or ()), -catches[c]))
        catcher = workspace.first_failing(solution, order)
        catches.update([catcher] if catcher else [])
        return catcher is None

    def counterexample_yaml(solution: Solution, name: str) -> str | None:
        case = search.counterexample(solution)
        return inline_case_yaml(case, name) if case else None

    def survivor(mutant: Mutant) -> Survivor | None:
        if not (solution := workspace.load(mutant.submission)) or not passes(solution):
            return None
        assert problem.reference
        file = problem.reference / mutant.file if problem.reference.is_dir() else problem.reference
        case = counterexample_yaml(solution, f"rename me {mutants.index(mutant) + 1}")
        cell = f" [{mutant.cell}]" if mutant.cell else ""
        return Survivor(place(file) + cell, mutant.line, mutant.was, mutant.now, None, case)

    def uncaught(sample: Sample) -> SampleFinding | None:
        solution, name = workspace.load(sample.submission), names[sample.path]
        if not solution or not passes(solution, known.get(name.en) if name else None):
            return None
        return SampleFinding(
            place(sample.path), counterexample_yaml(solution, f"not {sample.path.stem}")
        )

    keys = {case: case_key(case) for case in problem.cases}
    known = {mistake.en: set(mistake.fails) for mistake in stored_mistakes(problem)}
    mutants = mutants_of(workspace.reference_files, problem)
    survivors = [each for each in workspace.map(survivor, mutants) if each]
    marks = [_mark_for(each, survivors, reasons) for each in survivors]
    wrong = workspace.samples(Verdict.WA, Verdict.RE)
    names = {sample.path: mistake_name(sample) for sample in wrong}
    return Audit(
        problem=problem.name,
        variants=len(mutants),
        inputs=len(search.cases),
        survivors=[
            replace(s, reason=reasons.get(m)) for s, m in zip(survivors, marks, strict=True)
        ],
        uncaught=[each for each in workspace.map(uncaught, wrong) if each],
        unfair=[
            SampleFinding(
                place(sample.path),
                inline_case_yaml(case, "unfair"),
                describe_failure(case, workspace.attempt(solution, case), "it"),
            )
            for sample, solution, case in search.unfair()
        ],
        unused_marks=[mark.now for mark in reasons if mark not in marks],
        baselines=baselines(workspace),
    )


def needs_original_line(survivor: Survivor, survivors: list[Survivor]) -> bool:
    """Return whether another line's variant reads the same, as each dropped guard's does."""
    return any(other.now == survivor.now and other.was != survivor.was for other in survivors)


def _mark_for(survivor: Survivor, survivors: list[Survivor], reasons: dict[Mark, str]) -> Mark:
    full = Mark(survivor.now, survivor.was)
    return (
        full
        if full in reasons or needs_original_line(survivor, survivors)
        else Mark(survivor.now, "")
    )


def _equivalents(problem: Problem) -> dict[Mark, str]:
    file, faults = problem.folder / EQUIVALENTS_FILE, Faults()
    if not file.is_file() or EQUIVALENTS_FILE[:-5] in problem.groups:
        return {}
    root = read_yaml(file, faults)
    if root and root.items is None:
        faults.add(file, root.line, 'must be a list. Start each mark with "- variant:".')
    marks = [
        read_keys(n, EQUIVALENT_KEYS, "a mark", file, faults) for n in (root and root.items) or ()
    ]
    faults.raise_any()
    return {
        Mark(mark["variant"].strip(), mark.get("was", "").strip()): " ".join(mark["reason"].split())
        for mark in marks
    }
