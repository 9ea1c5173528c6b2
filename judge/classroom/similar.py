"""Compare the submissions of a class's download, for `judge similar` and for the class report."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from judge.lms.download import Entry, open_download
from judge.lms.filenames import Layout
from judge.loading.submission import SubmissionFiles, read_submission
from judge.problem import Problem
from judge.problem.locate import load_problem
from judge.report import similar
from judge.similarity.compare import compare
from judge.similarity.model import Comparison
from judge.similarity.work import Work


def similar_section(
    entries: Sequence[Entry], names: Mapping[str, str], problem: Problem | None, lang: str
) -> str:
    """Return the class report's section. `names` has, by an entry's id, a better name for it."""
    return similar.fragment(compare(_works(entries, names), problem), lang)


def compare_download(
    path: Path, problem: str | None, against: Sequence[Path], top: int, output: Path | None
) -> Comparison:
    """Compare a download's submissions with each other, and with the sources in `against`."""
    loaded = load_problem(problem) if problem else None
    others = [Path(each) for each in (problem, output) if each]
    # The sources come first, so that a mistyped path is refused before the long part.
    for source in against:
        next(_sources(source, [path, *others]), None)
    sources = (work for source in against for work in _sources(source, [path, *others]))
    with open_download(path, (), [*others, *against]) as entries:
        return compare(_works(entries, {}), loaded, sources, top)


def _sources(path: Path, others: Iterable[Path]) -> Iterator[Work]:
    """Yield a lone file as one source, and a folder or a zip as a class of them."""
    if path.is_file() and path.suffix.lower() != ".zip":
        yield Work(path.as_posix(), path.as_posix(), read_submission(path))
        return
    with open_download(path, (), others) as entries:
        for each in _works(entries, {}):
            yield Work(
                f"{path.as_posix()}/{each.id}", f"{path.as_posix()}/{each.name}", each.submission
            )


def _works(entries: Sequence[Entry], names: Mapping[str, str]) -> Iterator[Work]:
    """Yield each submission once. An older Moodle repeats a team's for each "Team-Member"."""
    hyphenated = [each for each in entries if each.layout is Layout.MOODLE and "-" in each.name]
    in_teams = 2 * len(hyphenated) > len(entries)
    owners: dict[str, list[str]] = {}
    for entry in entries:
        try:
            submission = entry.read()
        except OSError:
            submission = SubmissionFiles(entry.name, {})
        if in_teams and submission.files:
            earlier = owners.setdefault(submission._replace(name="").digest(), [])
            if any(_are_teammates(entry.name, name) for name in earlier):
                continue
            earlier.append(entry.name)
        yield Work(entry.id, names.get(entry.id, entry.name), submission)


def _are_teammates(one: str, other: str) -> bool:
    """Return whether two names start with one team's. A member's name may have a hyphen too."""
    team = min(one.rpartition("-")[0], other.rpartition("-")[0], key=len)
    return bool(team) and one.startswith(f"{team}-") and other.startswith(f"{team}-")
