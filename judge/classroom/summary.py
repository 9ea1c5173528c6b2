"""Sum up what an instructor must know before uploading the grades."""

import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from judge.classroom.gradebook import Gradebook
from judge.classroom.outputs import Outcomes, why_ungraded
from judge.grading.result import Verdict
from judge.grading.show import one_line
from judge.language import Text, joined
from judge.report.phrases import points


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


def summarise(outcomes: Outcomes, book: Gradebook | None) -> Summary:
    verdicts, scores, most = Counter[Verdict](), [], 0.0
    faults, unloaded, strangers, doubts, excused = (list[Text]() for _ in range(5))
    for match, record in outcomes.records():
        result, students = record.result, match.students()
        verdicts[result.verdict] += len(students)
        scores += [] if result.score is None else [result.score] * len(students)
        most = result.max_score
        who = _name_and_id(match.entry.name if match.is_team else students[0].name, match.entry.id)
        if result.verdict is Verdict.JE or (result.verdict is Verdict.CE and result.message):
            cause = one_line(why_ungraded(result).partition("\n")[0][:300])
            (faults if result.verdict is Verdict.JE else unloaded).append(
                joined([who, cause], ": ")
            )
        if match.doubt:
            doubts.append(joined([who, match.doubt], ": "))
        elif book and not match.rows:
            strangers.append(who)
        excused += [_name_and_id(row.name, row.id) for row in match.rows if row.is_excused]
    matched = {row for match in outcomes.matches for row in match.rows}
    absent = [
        _name_and_id(row.name, row.id) for row in (book.rows if book else ()) if row not in matched
    ]
    lists = [
        (Text("The judge failed, so these have no grade. Run the command again:"), faults),
        (Text("Could not be loaded, and scored 0:"), unloaded),
        (Text("Teams and others that could not be matched to their rows:"), doubts),
        (Text("Only in the hand-ins, and not in the gradebook:"), strangers),
        (Text("Only in the gradebook, and left as they were:"), absent),
        (Text("Marked EX or N/A in the gradebook, and left as they were:"), excused),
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


def _name_and_id(name: str, number: str) -> Text:
    return joined([one_line(name if name == number else f"{name} ({number})")])
