"""Turn what `verify` found into lines for the terminal."""

from collections.abc import Iterator

from judge.authoring.plural import counted
from judge.authoring.samples import Sample
from judge.authoring.scores import is_in_range
from judge.authoring.verify.checks import Verification
from judge.problem import Problem
from judge.report.lines import Line, block
from judge.report.phrases import points
from judge.result.model import Verdict

_CASES_NAMED = 4


def verification_lines(found: Verification, problem: Problem, in_full: bool) -> Iterator[Line]:
    """Yield each sample's verdict with the cases that catch it, the findings and a summary."""
    most = len(problem.cases) if in_full else _CASES_NAMED
    for sample, verdict, catchers in found.verdicts:
        yield _sample_line(sample, verdict, found.scores[sample.path])
        for case in catchers[:most]:
            yield [(f"        {case.group}: {case.name.en}", "dim")]
        if len(catchers) > most:
            yield [(f"        and {len(catchers) - most} more (--all lists them)", "dim")]
    if found.verdicts:
        yield []
    for fault in found.faults:
        yield from block(fault, "", "red")
    for note in found.notes:
        yield from block(f"Note: {note}", "", "yellow")
    if found.faults:
        yield [(f"{problem.name}: {counted(len(found.faults), 'fault')}.", "bold red")]
    else:
        cases, samples = counted(len(problem.cases), "case"), counted(len(found.verdicts), "sample")
        summary = f"the reference passes {cases}, and the verdicts of {samples} are right"
        yield [(f"{problem.name}: {summary}.", "bold green")]


def _sample_line(sample: Sample, verdict: Verdict, score: float) -> Line:
    text = f"{verdict:<4}{sample.name}  scores {points(score)}"
    if sample.points:
        text += f" (declared {sample.points})"
    if verdict is sample.verdict and is_in_range(sample, score):
        return [("✓ ", "green"), (text, "")]
    return [("✗ ", "red"), (text, "")]
