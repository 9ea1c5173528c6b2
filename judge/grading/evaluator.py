"""Run solutions on a problem's cases, in a sandbox that the caller owns."""

import functools
import threading
from collections.abc import Callable, Iterable, Sequence
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from judge.checkers.attempt import LOADING, Attempt
from judge.checkers.judge_case import answer_at
from judge.checkers.own_checkers import Answer, Checkers
from judge.errors import Cancelled
from judge.feedback.explain import explain, message_of, not_run_result, result_from
from judge.feedback.fixes import advise, hint_suits
from judge.feedback.known_mistakes import Mistakes, stored_file
from judge.feedback.notes import notes_on, notes_on_failure
from judge.language import Text
from judge.loading.program import Unloadable
from judge.loading.submission import SubmissionFiles, read_submission
from judge.problem.model import Case, Problem, Step
from judge.result.model import CaseResult, Fix, Result, Verdict
from judge.running.credit import notes_on_credit, unmet_requirements
from judge.running.loads import Load, Solution, for_reference
from judge.running.other_seeds import may_rest_on_seed
from judge.running.runner import Best, Runner
from judge.sandbox.run import Raised, Run
from judge.sandbox.sandbox import Sandbox, cores


class Evaluator:
    def __init__(
        self, problem: Problem, sandbox: Sandbox, lang: str = "en", jobs: int | None = None
    ) -> None:
        self.problem, self.sandbox, self.lang = problem, sandbox, lang
        self.jobs = jobs or cores()
        self.checkers = Checkers(problem, sandbox, self._model_answer)
        self._rests_on_seed: WeakKeyDictionary[Case, bool] = WeakKeyDictionary()

    def _runner(self, jobs: int = 1, cancel: threading.Event | None = None) -> Runner:
        return Runner(self.problem, self.sandbox, self.checkers, self.rests_on_seed, jobs, cancel)

    def rests_on_seed(self, case: Case) -> bool:
        """Return whether the case's own answers may hold under the first seed only."""
        if self._reference is None:
            return may_rest_on_seed(self.problem, case)
        if case not in self._rests_on_seed:
            # Asking about all of them at once spares the reference a load for each.
            cases = self.problem.cases if case in self.problem.cases else [case]
            resting = self.failing_other_seeds(self._reference, cases)
            self._rests_on_seed.update({each: each in resting for each in cases})
        return self._rests_on_seed[case]

    def failing_other_seeds(self, solution: Solution, cases: Sequence[Case]) -> set[Case]:
        with self._runner() as runner:
            return runner.failing_other_seeds(solution, cases)

    def load(self, submission: SubmissionFiles) -> Solution:
        """Return the submission's loads, or raise `Unloadable` if it has nothing to grade."""
        with self._runner() as runner:
            return list(runner.loads(submission))

    def load_reference(self, submission: SubmissionFiles) -> Solution:
        return for_reference(self.load(submission))

    def run(self, solution: Solution, case: Case, seed: int = 0) -> Run:
        return self.runs(solution, [case], seed)[0]

    def runs(self, solution: Solution, cases: Sequence[Case], seed: int = 0) -> list[Run]:
        """Run the cases with no judging, in one process where they can share it."""
        with self._runner() as runner:
            return runner.runs(solution[0], cases, seed)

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

    def grade(
        self,
        submission: SubmissionFiles,
        cases: Sequence[Case] | None = None,
        on_case: Callable[[CaseResult], object] = id,
        cancel: threading.Event | None = None,
        jobs: int | None = None,
    ) -> Result:
        """Return the instructor's view, in which hidden cases show everything."""
        cases = self.problem.cases if cases is None else cases
        results: dict[Case, CaseResult] = {}
        unmet: dict[str, list[str]] = {}
        hinted: set[Case] = set()
        result_of = functools.partial(
            result_from, self.problem, submission.name, self.sandbox.level, self.lang
        )

        def report(case: Case, result: CaseResult) -> None:
            if cancel and cancel.is_set():
                raise Cancelled
            results[case] = result = replace(result, credit=0.0) if case.group in unmet else result
            on_case(result)

        def report_attempt(case: Case, attempt: Attempt, load: Load) -> None:
            report(case, explain(case, attempt, load.program, self.lang, case in hinted))

        def report_early(case: Case, attempt: Attempt, load: Load) -> None:
            # Whether a hint fits, or a slip costs this case, depends on the other cases.
            waits = attempt.failure and (case.hint or attempt.failure.slips)
            if not waits and not self.problem.rules[case.group].requires:
                report_attempt(case, attempt, load)

        try:
            with self._runner(jobs or self.jobs, cancel) as runner:
                load, attempts, tried = runner.best(runner.loads(submission), cases, report_early)
        except Unloadable as refusal:
            for case in cases:
                report(case, not_run_result(case, Verdict.CE, self.lang))
            return result_of(list(results.values()), refusal.text)

        passed = {case: case in attempts and not attempts[case].failure for case in cases}
        unmet |= unmet_requirements(self.problem, passed)
        advice = advise(self.problem, self._known_mistakes, attempts, load.program)
        hinted |= advice.hinted
        for case, (_, failure) in attempts.items():
            if case.hidden and failure and hint_suits(self.problem, case, failure):
                hinted.add(case)
        skipped = Text("Not run, because two earlier cases of its group ran out of time.")
        for case in (case for case in cases if case not in results):
            if case in attempts:
                report_attempt(case, attempts[case], load)
            else:
                report(case, not_run_result(case, Verdict.SKIP, self.lang, skipped))
        # What happens in a hidden case stays there, even while loading: the code can see its data.
        visible = {case: attempt for case, attempt in attempts.items() if not case.hidden}
        shown = (cause.cases[0] for cause in advice.causes)
        first = next(((case, f) for case in shown if (f := visible[case].failure)), None)
        told = (*notes_on_credit(self.problem, unmet), *notes_on(load))
        notes = {str(note): note for note in told}
        if any(attempt.failure for attempt in attempts.values()):
            notes |= {str(note): note for note in notes_on_failure(load, tried, self.problem)}
        message: object = ""
        if first:
            # The report shows the first failure in full.
            notes.pop(str(first[1].outcome), None)
            if all(a.failure and a.failure.step == LOADING for a in attempts.values()):
                message = message_of(*first)
        ordered = [results[case] for case in cases]
        names = [cause.name for cause in advice.causes if cause.name]
        index = {case: position for position, case in enumerate(cases)}
        fixes = [
            Fix(
                [index[case] for case in cause.cases],
                names.index(cause.name) if cause.name else None,
            )
            for cause in advice.causes
        ]
        return result_of(ordered, message, list(notes.values()), names, fixes)

    @functools.cached_property
    def _known_mistakes(self) -> Mistakes:
        return stored_file(self.problem)

    @functools.cached_property
    def _reference(self) -> Solution | None:
        path = self.problem.reference
        try:
            return self.load_reference(read_submission(path)) if path and path.exists() else None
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
