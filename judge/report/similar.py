"""Render a comparison of submissions for the instructor: as HTML, as lines of text or as JSON."""

import json
from collections.abc import Sequence

from judge.language import Text, joined, say
from judge.language.safe_text import escape_controls, one_line
from judge.report.html import templates
from judge.similarity.model import REFERENCE, REFERENCE_NAME, Author, Comparison, Pair

MOST_LISTED = 200
"""How many groups, names in a list, or matches with sources a report has."""

CAUTION = Text(
    "This is evidence to read, not a verdict, and it changes no grade. Code can be alike because "
    "of a lecture, a textbook or help that was allowed."
)
_LONGEST_NAME = 120
_UNFLAGGED_LINES = 5


def fragment(comparison: Comparison, lang: str) -> str:
    """Return HTML with no script and no style of its own. It needs templates/similar.css."""
    return _render("similar.html", comparison, lang)


def page(comparison: Comparison, lang: str) -> str:
    """Return the comparison as a whole HTML page."""
    return _render("similar-page.html", comparison, lang)


def _render(name: str, comparison: Comparison, lang: str) -> str:
    template = templates().get_template(name)
    return template.render(
        comparison=comparison,
        lang=lang,
        summary=_summary(comparison),
        notes=_notes(comparison),
        caution=CAUTION,
        most=MOST_LISTED,
        who=_who,
        listed=_listed,
        source=_source,
        percent=percent,
        escape_controls=escape_controls,
    )


def lines(comparison: Comparison, lang: str) -> list[str]:
    """Return the comparison as lines for a terminal."""

    def row(pair: Pair, other: object) -> Text:
        return joined([f"  {percent(pair.score):>4}", _who(pair.a), "~", other], "  ")

    found: list[Text | str] = [_summary(comparison)]
    if comparison.groups:
        found += ["", Text("Groups of submissions that are alike")]
        found += [joined([" ", _listed(g.members)]) for g in comparison.groups[:MOST_LISTED]]
        found += ["", Text("Flagged pairs, the highest first")]
        found += [row(pair, _who(pair.b)) for pair in comparison.pairs if pair.flagged]
    if comparison.sources:
        found += ["", Text("Like a known source")]
        found += [row(pair, _source(pair.b)) for pair in comparison.sources[:MOST_LISTED]]
    if rest := [pair for pair in comparison.pairs if pair.score and not pair.flagged]:
        found += ["", Text("The closest pairs that are not flagged")]
        found += [row(pair, _who(pair.b)) for pair in rest[:_UNFLAGGED_LINES]]
    found += ["", *_notes(comparison), CAUTION]
    return [say(text, lang) for text in found]


def as_json(comparison: Comparison) -> str:
    """Return the comparison as the document that `judge similar --json` prints."""

    def ids(authors: Sequence[Author]) -> list[str]:
        return [author.id for author in authors]

    document = {
        "schema": 1,
        "pairs": [
            {"a": pair.a.id, "b": pair.b.id, "score": pair.score, "flagged": pair.flagged}
            for pair in comparison.pairs
        ],
        "sources": [
            {"id": pair.a.id, "source": pair.b.id, "score": pair.score, "flagged": pair.flagged}
            for pair in comparison.sources
        ],
        "groups": [ids(group.members) for group in comparison.groups],
        "too_short": ids(comparison.too_short),
        "unread": ids(comparison.unread),
        "partly_read": ids(comparison.partly_read),
    }
    return json.dumps(document, indent=1) + "\n"


def _summary(comparison: Comparison) -> Text:
    return Text(
        "Submissions compared: {count}; in a flagged pair: {alike}; like a known source: {known}.",
        count=comparison.compared,
        alike=sum(len(group.members) for group in comparison.groups),
        known=len({pair.a for pair in comparison.sources}),
    )


def _notes(comparison: Comparison) -> list[Text]:
    """Return what the comparison could not cover, and what the report leaves out."""
    notes = []
    if authors := comparison.too_short:
        text = Text(
            "Too short to tell, once the starter and the class's common code are set aside "
            "({count}): {names}",
            count=len(authors),
            names=_listed(authors, 20),
        )
        notes.append(text)
    if authors := comparison.unread:
        notes.append(Text("No code could be read from: {names}", names=_listed(authors, 20)))
    if authors := comparison.partly_read:
        text = Text(
            "Compared only in part, since a file is too large or damaged: {names}",
            names=_listed(authors, 20),
        )
        notes.append(text)
    if max(len(comparison.groups), len(comparison.sources)) > MOST_LISTED:
        text = Text(
            "Each list stops at {limit}. `judge similar --json` has the rest.", limit=MOST_LISTED
        )
        notes.append(text)
    if not comparison.has_problem:
        notes.append(Text("Add --problem to discount the starter and compare with the reference."))
    return notes


def _who(author: Author) -> str:
    """Return the name, with the id unless it adds nothing, since two students can share a name."""
    name = one_line(author.name)[:_LONGEST_NAME]
    if author.id == author.name:
        return name
    return f"{name} ({one_line(author.id)[:_LONGEST_NAME]})"


def _source(author: Author) -> Text | str:
    """Return the name of a known source. A long one keeps its end."""
    if author == (REFERENCE, str(REFERENCE_NAME)):
        return REFERENCE_NAME
    return one_line(author.name)[-_LONGEST_NAME:]


def _listed(authors: Sequence[Author], most: int = MOST_LISTED) -> Text:
    """Return the first `most` names, and how many more there are."""
    names = ", ".join(map(_who, authors[:most]))
    if len(authors) <= most:
        return joined([names])
    return Text("{names} and {count} more", names=names, count=len(authors) - most)


def percent(score: float) -> str:
    # Rounded down, so that a pair just under the line does not seem to be on it.
    return f"{round(score * 1000) // 10}%"
