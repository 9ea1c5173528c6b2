"""Grade submissions to one problem in one warm sandbox."""

import functools
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from judge.grading.case import LOADING, Attempt, answer_at
from judge.grading.checkers import Answer, Checkers
from judge.grading.explain import bare_result, explain
from judge.grading.mistakes import Mistake, failures_of, likely_mistakes, stored_mistakes
from judge.grading.notes import notes_on, notes_on_failure
from judge.grading.readings import Solution, for_reference
from judge.grading.result import (
    CaseResult,
    Result,
    Verdict,
    first_to_fix,
    for_student,
    overall,
    total,
)
from judge.grading.runner import Best, Runner
from judge.grading.show import escape_controls, one_line
from judge.language import Text
from judge.problem.model import Case, Problem, Step
from judge.sandbox.run import Raised, Run
from judge.sandbox.sandbox import Sandbox, cores
from judge.submission.handin import HandIn, read_hand_in
from judge.submission.program import Unloadable

# More lanes than this add memory, and one submission has too few cases to keep them busy.
_MOST_JOBS = 8


class Evaluator:
    def __init__(
        self, problem: Problem, sandbox: Sandbox, lang: str = "en", jobs: int | None = None
    ) -> None:
        self.problem, self.sandbox, self.lang = problem, sandbox, lang
        self.jobs = jobs or min(cores(), _MOST_JOBS)
        self.checkers = Checkers(problem, sandbox, lang, self._model_answer)

    def _runner(self, jobs: int = 1) -> Runner:
        return Runner(self.problem, self.sandbox, self.checkers, jobs)

    def load(self, hand_in: HandIn) -> Solution:
        """Raises `Unloadable`."""
        with self._runner() as runner:
            return list(runner.readings(hand_in))

    def load_reference(self, hand_in: HandIn) -> Solution:
        return for_reference(self.load(hand_in))

    def run(self, solution: Solution, case: Case, seed: int = 0) -> Run:
        with self._runner() as runner:
            return runner.run(solution[0], case, seed)

    def attempt(self, solution: Solution, case: Case) -> Attempt:
        """Grade one case in a process of its own."""
        with self._runner() as runner:
            return runner.best(solution, [case]).attempts[case]

    def first_failure(
        self, solution: Solution, cases: Iterable[Case]
    ) -> tuple[Case, Attempt] | None:
        with self._runner() as runner:
            return next(runner.failures(solution, cases), None)

    def best(self, solution: Solution, cases: Sequence[Case]) -> Best:
        with self._runner(self.jobs) as runner:
            return runner.best(solution, cases)

    def grade(self, hand_in: HandIn, cases: Sequence[Case] | None = None) -> Result:
        """The instructor's view, in which hidden cases show everything."""
        cases = self.problem.cases if cases is None else cases
        try:
            with self._runner(self.jobs) as runner:
                reading, attempts, tried = runner.best(runner.readings(hand_in), cases)
        except Unloadable as refusal:
            unrun = [bare_result(case, Verdict.CE, self.lang) for case in cases]
            return self._result(hand_in, unrun, escape_controls(refusal.text.say(self.lang)), ())

        skipped = Text("Not run, because two earlier cases of its group ran out of time.")
        results = {
            case: explain(case, *attempts[case], reading.program, self.lang)
            if case in attempts
            else bare_result(case, Verdict.SKIP, self.lang, skipped.say(self.lang))
            for case in cases
        }
        # What happens in a hidden case stays there, even while loading: the code can see its data.
        visible = {case: attempt for case, attempt in attempts.items() if not case.hidden}
        never_loaded = all(a.failure and a.failure.step == LOADING for a in attempts.values())
        message = results[next(iter(visible))].message if visible and never_loaded else ""
        notes = list(notes_on(reading))
        if any(attempt.failure for attempt in attempts.values()):
            notes += notes_on_failure(reading, tried, self.problem)
        result = self._result(hand_in, list(results.values()), message, notes)
        first = first_to_fix(for_student(result))
        fresh = [note for note in result.notes if not first or note != first.message]
        return replace(result, notes=list(dict.fromkeys(fresh)), mistakes=self._mistakes(visible))

    def _mistakes(self, visible: dict[Case, Attempt]) -> list[str]:
        failures = failures_of(visible)
        if not failures or len(visible) < sum(not case.hidden for case in self.problem.cases):
            return []
        named = likely_mistakes(self._known_mistakes, failures, visible)
        return [one_line(name.say(self.lang)) for name in named]

    def _result(
        self, hand_in: HandIn, cases: list[CaseResult], message: str, notes: Sequence[Text]
    ) -> Result:
        verdict = overall(case.verdict for case in cases)
        return Result(
            problem=self.problem.name,
            submission=one_line(hand_in.name),
            verdict=verdict,
            score=None if verdict is Verdict.JE else total(case.earned for case in cases),
            max_score=total(case.points for case in cases),
            isolation=self.sandbox.level,
            message=message,
            notes=[escape_controls(note.say(self.lang)) for note in notes],
            cases=cases,
            title=one_line(self.problem.title.say(self.lang)),
            lang=self.lang,
        )

    @functools.cached_property
    def _known_mistakes(self) -> list[Mistake]:
        return stored_mistakes(self.problem)

    @functools.cached_property
    def _reference(self) -> Solution | None:
        path = self.problem.reference
        try:
            return self.load_reference(read_hand_in(path)) if path and path.exists() else None
        except Unloadable:
            return None

    def _model_answer(self, case: Case, step: Step) -> Answer | None:
        index = next(i for i, other in enumerate(case.steps) if other is step)
        if step.has_expected and all(s.has_expected for s in case.steps if s.keep_as):
            return answer_at(case, tuple(other.expected for other in case.steps), index)
        outcomes = self.run(self._reference, case).outcomes if self._reference else ()
        if len(outcomes) > index and not isinstance(outcomes[index], Raised):
            return answer_at(case, outcomes, index)
        return None
