"""Sum up what an instructor must know before uploading the grades."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from judge.classroom.class_marks import ClassMarks
from judge.classroom.outputs import Outcomes, why_ungraded
from judge.classroom.people import name_and_id
from judge.language import Text, joined
from judge.language.safe_text import one_line
from judge.report.class_report.causes import load_failure
from judge.report.phrases import points
from judge.result.marks import Wait
from judge.result.model import Verdict


class Summary(NamedTuple):
    figures: Text
    lists: list[tuple[Text, list[Text]]]
    """The lists of students, each a heading and those whom it concerns. No list is empty."""
    has_judge_errors: bool

    def remarks(self) -> list[Text]:
        return [joined([heading, joined(names, "; ")]) for heading, names in self.lists]

    def lines(self, lang: str) -> Iterator[str]:
        yield self.figures.say(lang)
        for heading, names in self.lists:
            yield heading.say(lang)
            yield from (f"  {name.say(lang)}" for name in names)


def summarise(outcomes: Outcomes, marks: ClassMarks, has_gradebook: bool) -> Summary:
    verdicts, scores, most = Counter[Verdict](), [], 0.0
    faults, unloaded, strangers, doubts, excused, flagged = (list[Text]() for _ in range(6))
    waiting: dict[Wait | None, list[Text]] = defaultdict(list)
    for person, mark in marks.marks.items():
        waiting[mark.waits_for].append(person.label)
    for match, people, record in outcomes.records():
        result, first = record.result, people[0].student
        verdicts[result.verdict] += len(people)
        for person in people:
            mark = marks.marks[person]
            scores += [] if mark.score is None else [mark.score]
            most = mark.max_score
        who = name_and_id(match.name, match.entry.id)
        if result.verdict is Verdict.JE:
            faults.append(_with_cause(who, why_ungraded(result)))
        elif cause := load_failure(result):
            unloaded.append(_with_cause(who, cause))
        if first.late or first.draft:
            word_for_it = Text("draft") if first.draft else Text("late")
            flagged.append(joined([who, one_line(first.status) or word_for_it], ": "))
        if match.doubt:
            doubts.append(joined([who, match.doubt], ": "))
        elif has_gradebook and not match.rows:
            strangers.append(who)
        excused += [name_and_id(row.name, row.id) for row in match.rows if row.is_excused]
    absent = [
        person.label
        for person in outcomes.people
        if person.match is None
        and person.rows[0] not in marks.gradebook.grades
        and not marks.marks[person].waits_for
    ]
    locked = [name_and_id(row.name, row.id) for row in marks.gradebook.grades if row.is_locked]
    lists = [
        (Text("The judge failed, so these have no grade. Run the command again:"), faults),
        (Text("Changed by hand, and kept as overrides:"), marks.kept + marks.gradebook.kept),
        (
            Text("Grades that were replaced. --keep-grades keeps the gradebook's own:"),
            marks.replaced + marks.gradebook.replaced,
        ),
        (Text("Marks that changed since the last run:"), marks.changed),
        (Text("Pending, with points still to be given in marks.csv:"), waiting[Wait.POINTS]),
        (
            Text(
                "Pending, with points that were given to an earlier submission, "
                "still to be confirmed:"
            ),
            waiting[Wait.CONFIRMATION],
        ),
        (
            Text(
                "The worksheet keeps a person's comment, so the one in marks.csv is only on the "
                "student's page:"
            ),
            marks.gradebook.kept_comments,
        ),
        (Text("In marks.csv, but part of no grade:"), marks.file.unused),
        (Text("Could not be loaded, and scored 0:"), unloaded),
        (Text("Late or still a draft, and graded with no penalty:"), flagged),
        (Text("Teams and others that could not be matched to their rows:"), doubts),
        (Text("Only in the submissions, and not in the gradebook:"), strangers),
        (Text("Only in the gradebook, and left as they were:"), absent),
        (Text("Marked EX or N/A in the gradebook, and left as they were:"), excused),
        (Text("Locked in Moodle, which will skip their grades:"), locked),
    ]
    figures = Text(
        "Students: {count} ({verdicts}). Mean {mean}, median {median}, out of {most}.",
        count=verdicts.total(),
        verdicts=", ".join(f"{verdict} {count}" for verdict, count in verdicts.most_common()),
        mean=points(statistics.fmean(scores)) if scores else "-",
        median=points(statistics.median(scores)) if scores else "-",
        most=points(most),
    )
    return Summary(figures, [each for each in lists if each[1]], bool(faults))


def _with_cause(who: Text, cause: str) -> Text:
    return joined([who, one_line(cause.partition("\n")[0][:300])], ": ")
