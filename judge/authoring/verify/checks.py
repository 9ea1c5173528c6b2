"""Prove that the reference passes, and that each sample gets its folder's verdict."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from judge.authoring.edits import EDIT_SUFFIXES
from judge.authoring.reference_answers import is_current
from judge.authoring.samples import FOLDERS, Sample
from judge.authoring.verify.checker_fuzz import checker_faults
from judge.authoring.verify.feedback import Tried, feedback_notes
from judge.authoring.scores import range_faults, score_of
from judge.authoring.workspace import Workspace, describe_failure
from judge.checkers.attempt import Attempt
from judge.checkers.compare import first_difference
from judge.checkers.own_checkers import Answer, CheckerFailed
from judge.checkers.show import show
from judge.loading.archives import is_litter
from judge.loading.program import Program, Unloadable
from judge.loading.submission import read_submission
from judge.problem import Absent, Case
from judge.problem.faults import place
from judge.problem.model import EQUIVALENTS_FILE
from judge.result.model import Verdict, overall
from judge.running.absent_entries import names_used
from judge.running.load_failures import while_loading
from judge.running.loads import Solution
from judge.sandbox.run import Raised
from judge.authoring.scores import earns_full_marks


@dataclass
class Verification:
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Worth knowing, but no reason to fail."""
    verdicts: list[tuple[Sample, Verdict, list[Case]]] = field(default_factory=list)
    """Each sample, with the cases that catch it."""
    scores: dict[Path, float] = field(default_factory=dict)


def verify(workspace: Workspace) -> Verification:
    found, attempts = Verification(), _reference_attempts(workspace)
    for case, attempt in attempts.items():
        stale = list(_recorded_faults(workspace, case, attempt))
        found.faults += stale
        if attempt.failure and not (stale and attempt.verdict is Verdict.WA):
            found.faults.append(describe_failure(case, attempt))
    found.faults += checker_faults(workspace, attempts, found.notes)
    found.faults += _near_limits(workspace, workspace.reference, attempts, "the reference")
    is_sound = not found.faults
    found.faults += [*_stray_folders(workspace), *_starter_faults(workspace)]
    found.notes += [
        *_unlisted_groups(workspace),
        *_handout_notes(workspace),
        *_rule_notes(workspace),
    ]
    if not is_sound:
        found.notes += ["The samples are graded once these are mended."] * bool(workspace.samples())
        return found

    samples, tried = workspace.samples(), []
    for sample, graded in zip(
        samples, workspace.map(lambda s: _grade(workspace, s), samples), strict=True
    ):
        found.scores[sample.path] = score = score_of(workspace.problem, graded.attempts)
        found.faults += [*graded.faults, *range_faults(sample, score)]
        failed = [case for case, attempt in graded.attempts.items() if attempt.failure]
        found.verdicts.append((sample, graded.verdict, failed))
        if graded.program:
            tried.append(Tried(sample, graded.attempts, graded.program))
    found.notes += feedback_notes(workspace.problem, tried)
    return found


def _reference_attempts(workspace: Workspace) -> dict[Case, Attempt]:
    problem, evaluator = workspace.problem, workspace.evaluator
    if problem.runs_all or problem.marks_as:
        return evaluator.best(workspace.reference, problem.cases).attempts
    tries = workspace.map(lambda case: evaluator.attempt(workspace.reference, case), problem.cases)
    return dict(zip(problem.cases, tries, strict=True))


def _rule_notes(workspace: Workspace) -> Iterator[str]:
    """Yield a note for each rule that can catch nothing, and each statement that failed to run."""
    problem, load = workspace.problem, workspace.reference[0]
    variables = {name for name, is_callable in (load.entries or {}).items() if not is_callable}
    for name, group in problem.rules.items():
        cases = [case for case in problem.cases if case.group == name]
        used = {each for case in cases for step in case.steps for each in names_used(step.code)}
        steps = "\n".join(step.run for case in cases for step in case.steps)
        calls_a_method = any(re.search(rf"\b{each}\.\w+\(", steps) for each in variables)
        entries = used.intersection(problem.entries)
        if group.forbid and entries and entries <= variables and not calls_a_method:
            yield (
                f'{place(problem.folder / "problem.yaml", group.line)}: "{name}" only reads a '
                'variable, and loading is not watched, so its "forbid" catches nothing. '
                "Ask for a function."
            )
    for number, failure in load.failures.items() if problem.runs_all else ():
        yield f"The reference does not run whole. {while_loading(number, failure, load.program)}"


def _recorded_faults(workspace: Workspace, case: Case, attempt: Attempt) -> Iterator[str]:
    outcomes = attempt.run.outcomes
    for index, step in enumerate(case.steps):
        at = place(case.file, step.line)
        if step.expected is Absent.UNFILLED:
            yield f'{at}: "recorded" is empty. Run "judge record".'
        elif step.is_recorded and index < len(outcomes):
            value = outcomes[index]
            if isinstance(value, Raised) or is_current(step, value):
                continue
            if step.check and _is_valid_random_answer(workspace, case, index, value):
                continue
            yield (
                f'{at}: "recorded" is stale: it is {show(step.expected, 40)}, but the reference '
                f'gives {show(value, 40)}. Run "judge record".'
            )


def _is_valid_random_answer(workspace: Workspace, case: Case, index: int, value: object) -> bool:
    """Return whether the reference's answer varies, and the checker accepts the recorded one."""
    step = case.steps[index]
    runs = (
        workspace.evaluator.run(workspace.reference, case).outcomes[index : index + 1]
        for _ in range(8)
    )
    if not any(first_difference(again, [value], step.tolerance) for again in runs):
        return False
    try:
        keeps = any(other.keep_as for other in case.steps)
        return keeps or not workspace.evaluator.checkers.ask(case, step, Answer(step.expected, {}))
    except CheckerFailed:
        return False


@dataclass(frozen=True)
class _Graded:
    verdict: Verdict
    attempts: dict[Case, Attempt]
    faults: list[str]
    program: Program | None = None


def _grade(workspace: Workspace, sample: Sample) -> _Graded:
    wrong = f"{place(sample.path)}: should be {sample.verdict}, but"
    try:
        solution = workspace.evaluator.load(sample.submission)
    except Unloadable as refusal:
        return _Graded(
            Verdict.CE, {}, [f"{wrong} is CE: {refusal.text}"] * (sample.verdict != "CE")
        )
    attempts = workspace.evaluator.best(solution, workspace.problem.cases).attempts
    verdict = overall(attempt.verdict for attempt in attempts.values())
    faults = []
    if verdict is Verdict.AC and sample.verdict is not Verdict.AC:
        faults.append(f'{wrong} passes every case. Add one that catches it: "judge audit" helps.')
    elif verdict is not sample.verdict:
        case, attempt = next(pair for pair in attempts.items() if pair[1].verdict is verdict)
        faults.append(f"{wrong} is {verdict}.\n  {describe_failure(case, attempt, 'it')}")
    elif verdict is Verdict.AC:
        faults += _near_limits(workspace, solution, attempts, place(sample.path))
    return _Graded(verdict, attempts, faults, solution[0].program)


def _near_limits(
    workspace: Workspace, solution: Solution, attempts: Mapping[Case, Attempt], who: str
) -> Iterator[str]:
    problem = workspace.problem
    for case, attempt in attempts.items():
        run = attempt.run
        for _ in range(2):
            # A busy machine inflates a time, so the best of three counts.
            if not attempt.failure and run.cpu_ms > problem.time_ms / 2:
                run = replace(
                    run, cpu_ms=min(run.cpu_ms, workspace.evaluator.run(solution, case).cpu_ms)
                )
        uses = ((run.cpu_ms, problem.time_ms, "ms"), (run.memory_mb, problem.memory_mb, "MB"))
        for used, limit, unit in uses:
            if not attempt.failure and used > limit / 2:
                yield (
                    f"{place(case.file, case.line)}: {who} takes {used:.0f} {unit} in "
                    f'"{case.name.en}", over half of the {limit} {unit} limit. '
                    "Shrink the case or raise the limit."
                )
                return


def _unlisted_groups(workspace: Workspace) -> Iterator[str]:
    for file in sorted(workspace.problem.folder.glob("*.y*ml")):
        is_known = file.name == EQUIVALENTS_FILE or file.stem in (
            "problem",
            *workspace.problem.groups,
        )
        if not is_known and not is_litter(file.name):
            yield f'{place(file)}: is not graded. List "{file.stem}" under "groups", or delete it.'


def _handout_notes(workspace: Workspace) -> Iterator[str]:
    """Yield a note for each statement or starter that seems left over from a copied problem."""
    problem = workspace.problem
    # A `starter` such as a notebook may set the questions itself.
    for name in () if problem.starter else ("statement.en.md", "statement.vi.md", "starter.py"):
        file = problem.folder / name
        text = file.read_text("utf-8", "replace") if file.is_file() else None
        if text is not None and (absent := [e for e in problem.entries if e not in text]):
            yield f'{place(file)}: never names "{absent[0]}". Rewrite it or delete it.'


def _starter_faults(workspace: Workspace) -> Iterator[str]:
    for starter in workspace.starters():
        if earns_full_marks(workspace.problem, workspace.grade(read_submission(starter))):
            cure = "Take the solution out, or give points to a case that it fails."
            yield f"{place(starter)}: earns full marks, and students get it. {cure}"


def _stray_folders(workspace: Workspace) -> Iterator[str]:
    home = workspace.problem.samples
    for path in sorted(home.iterdir()) if home and home.is_dir() else ():
        is_sample = path.is_dir() or path.suffix in (".py", ".ipynb", ".zip", *EDIT_SUFFIXES)
        if is_sample and path.name not in FOLDERS and not is_litter(path.name):
            yield f"{place(path)}: is not graded. Samples go in one of: {', '.join(FOLDERS)}."
