"""Find what a person must mark: a problem's manual groups, and a submission's answers to them."""

from judge.loading.submission import SubmissionFiles
from judge.loading.written.answers import written_answers
from judge.problem import Problem
from judge.result.graded import Written
from judge.result.marks import ManualGroup


def manual_groups(problem: Problem, lang: str) -> list[ManualGroup]:
    return [
        ManualGroup(name, group.title.say(lang), group.points)
        for name, group in problem.rules.items()
        if group.is_manual
    ]


def written_in(problem: Problem, submission: SubmissionFiles) -> list[Written]:
    """Return the written answers and plots that a person needs to mark a submission."""
    starter = {
        f"{home}/{name}": data
        for home, files in problem.starters.items()
        for name, data in files.items()
    }
    titles = {name: list(group.title) for name, group in problem.rules.items() if group.is_manual}
    if not titles:
        return []
    return written_answers(submission, starter, titles)
