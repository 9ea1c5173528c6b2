"""Find where the feedback on a wrong sample would name nothing, or give a hint that misleads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.authoring.mistakes import mistake_name
from judge.authoring.samples import Sample
from judge.checkers.attempt import Attempt
from judge.feedback.fixes import advise
from judge.feedback.known_mistakes import Mistake, Mistakes, mistake_of, stored_file
from judge.feedback.step_faults import faults_of
from judge.language import Text
from judge.loading.program import Program
from judge.problem import Case, Problem
from judge.problem.faults import place
from judge.result.model import Verdict

_LIMITS = (Verdict.TLE, Verdict.MLE)


class Tried(NamedTuple):
    sample: Sample
    attempts: dict[Case, Attempt]
    program: Program


def feedback_notes(problem: Problem, tried: Sequence[Tried]) -> Iterator[str]:
    learnt = [_learnt(each) for each in tried]
    known = Mistakes(2, [mistake for mistake in learnt if mistake])
    # The manner is left out, since an exception's text varies with the version of numpy.
    if _outlines(known) != _outlines(stored_file(problem)):
        yield 'Run "judge record", so that feedback can name the samples\' mistakes.'
    hinted: dict[Case, list[Tried]] = {}
    for each, mistake in zip(tried, learnt, strict=True):
        advice = advise(problem, known, each.attempts, each.program)
        shown = [cause.cases[0] for cause in advice.causes]
        # A general slip's words will do.
        names = [cause.name for cause in advice.causes if cause.name]
        if mistake and not any(isinstance(name, Text) or name.en == mistake.en for name in names):
            yield (
                f"{place(each.sample.path)}: feedback cannot name this mistake. Add a small "
                "visible case on which it gives a wrong answer that no other sample gives."
            )
        first = next((c for c, a in each.attempts.items() if a.failure and not c.hidden), None)
        for case in dict.fromkeys([*filter(None, [first]), *shown[:1]]):
            if case.hint and case in advice.hinted:
                hinted.setdefault(case, []).append(each)
    # A case that many samples fail, such as a whole data set, says nothing of a mistake's kind.
    failing = Counter(case for each in tried for case, a in each.attempts.items() if a.failure)
    telling = {c for c in problem.cases if not c.hidden and failing[c] <= max(2, len(tried) / 5)}
    for case, samples in hinted.items():
        yield from _misleading(case, samples, telling | {case})


def _learnt(tried: Tried) -> Mistake | None:
    name = mistake_name(tried.sample)
    return name and mistake_of(name, tried.attempts, faults_of(tried.attempts, tried.program))


def _outlines(known: Mistakes) -> list[tuple[str, str, set[str]]]:
    return [(each.en, each.vi, set(each.fails)) for each in known.mistakes]


def _misleading(case: Case, samples: list[Tried], telling: set[Case]) -> Iterator[str]:
    """Yield a note for each sample that gets this case's hint, though it is of another kind."""
    at = f'{place(case.file, case.line)}: the hint of "{case.name.en}" would mislead'
    slow = [each for each in samples if each.attempts[case].verdict in _LIMITS]
    if slow and len(slow) < len(samples):
        wrong = next(each for each in samples if each not in slow)
        yield (
            f"{at}: both {slow[0].sample.name}, which breaks a limit, and {wrong.sample.name} "
            'get it. Say with "hint_for" which verdict it is about.'
        )
        return
    for each in samples:
        failed = Counter(c.group for c, a in each.attempts.items() if a.failure and c in telling)
        [(home, most)] = failed.most_common(1)
        stem = each.sample.path.stem
        if not slow and most >= 2 * failed[case.group] and stem not in case.hint_covers:
            yield (
                f'{at}: {each.sample.name}, which mostly fails "{home}", fails it first. '
                "Change its data so that this mistake passes, or let the hint cover both and "
                f'list {stem} under "hint_covers".'
            )
