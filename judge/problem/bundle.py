"""Writes a problem as a zip, and loads it from one."""

import errno
import io
import json
import shutil
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO

from judge.errors import UsageError
from judge.language import Text
from judge.problem.load import read_problem
from judge.problem.model import MISTAKES_FILE, Case, Problem
from judge.problem.writing import Arrays, case_yaml, wording_yaml
from judge.saving import unwritable

MAX_MB = 1024
MAX_FILES = 20_000

_DAMAGE = (None, errno.EINVAL, errno.ENOTDIR, errno.EISDIR, errno.EEXIST, errno.ENAMETOOLONG)


def problem_files(problem: Problem, cases: Iterable[Case]) -> dict[str, bytes]:
    """Return the files of a problem that has only these cases, each worth what it was.

    They are written afresh, so no comment, anchor or neighbouring array comes along.
    """
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    arrays = Arrays("data")
    points = {name: round(sum(c.points for c in group), 10) for name, group in groups.items()}
    texts = {
        f"{name}.yaml": "\n".join(case_yaml(c, arrays) for c in group)
        for name, group in groups.items()
    }
    texts["problem.yaml"] = (
        f"format: {problem.format}\ntitle: {wording_yaml(problem.title)}\n"
    ) + "".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in _head(problem, points).items()
    )
    files = {name: text.encode() for name, text in texts.items()} | arrays.files
    if any(step.check for group in groups.values() for case in group for step in case.steps):
        files |= {f"{name}.py": each.source for name, each in problem.checker_modules.items()}
    if problem.mistakes:
        files[MISTAKES_FILE] = problem.mistakes
    for name in ("statement.en.md", "statement.vi.md", "starter.py"):
        if (problem.folder / name).is_file():
            files[name] = (problem.folder / name).read_bytes()
    return files | handouts(problem, problem.starters)


def handouts(problem: Problem, starters: Iterable[str]) -> dict[str, bytes]:
    """Return the problem's `files` and `helpers`, and the files of these starters."""
    found = dict(problem.given or {})
    if problem.helpers:
        found[problem.helpers.file.name] = problem.helpers.source
    return found | {
        name: data for path in starters for name, data in problem.starters[path].items()
    }


def _head(problem: Problem, points: dict[str, float]) -> dict[str, object]:
    """Return the keys of problem.yaml, with the manual groups and those that have points."""
    limits = {"time_ms": problem.time_ms, "memory_mb": problem.memory_mb}
    groups: dict[str, object] = {}
    for name, group in problem.rules.items():
        keys = {
            "title": group.title != (name, name) and group.title._asdict(),
            "requires": [each for each in group.requires if each in points],
            "forbid": group.forbid,
            "manual": group.is_manual,
        }
        if name in points or group.is_manual:
            worth, keys = points.get(name, group.points), {k: v for k, v in keys.items() if v}
            groups[name] = {"points": worth, **keys} if keys else worth
    head = {
        "entry": problem.entries,
        "run": problem.runs_all and "all",
        "marks_as": problem.marks_as,
        "before_each_cell": problem.before_each_cell,
        "starter": problem.starter and problem.starter._asdict(),
        "files": list(problem.given or ()),
        "helpers": problem.helpers and problem.helpers.file.name,
        "limits": limits | ({"load_ms": problem.load_ms} if problem.runs_all else {}),
    }
    return {k: v for k, v in head.items() if v} | {"imports": problem.imports, "groups": groups}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Zip the files, always to the same bytes, and mark each script as executable."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            info = zipfile.ZipInfo(name)
            info.create_system = 3
            info.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


class Unpacked:
    """Unpacks a bundle to a private folder, which lasts as long as this object does."""

    def __init__(self, source: Path | IO[bytes], name: str) -> None:
        home = Path(tempfile.mkdtemp(prefix="judge-bundle-"))
        remove = weakref.finalize(self, shutil.rmtree, home, ignore_errors=True)
        try:
            self.folder = _extract(source, name, home)
        except BaseException:
            remove()
            raise


def load_bundle(source: Path | IO[bytes], name: str, *, unfilled_ok: bool = False) -> Problem:
    unpacked = Unpacked(source, name)
    return replace(read_problem(unpacked.folder, unfilled_ok=unfilled_ok), storage=unpacked)


def _extract(source: Path | IO[bytes], name: str, home: Path) -> Path:
    try:
        with zipfile.ZipFile(source) as archive:
            members = archive.infolist()
            if len(members) > MAX_FILES or sum(m.file_size for m in members) > MAX_MB << 20:
                raise zipfile.BadZipFile
            archive.extractall(home / (Path(name).stem.strip(".") or "problem"))
        return min(home.rglob("problem.yaml"), key=lambda head: len(head.parts)).parent
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError) as error:
        # A damaged zip can send a seek before the file's start, or name a file as a folder too.
        if isinstance(error, OSError) and error.errno not in _DAMAGE:
            if error.filename == str(source):
                text = Text('Cannot read "{path}": {cause}.', path=name, cause=error.strerror)
                raise UsageError(text) from None
            raise unwritable(home, error) from None
        raise UsageError(
            Text('"{file}" is not a whole problem bundle. Download it again.', file=name)
        ) from None
