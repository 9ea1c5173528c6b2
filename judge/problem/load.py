"""Reads a problem's folder into a `Problem`."""

import contextlib
import symtable
from pathlib import Path

from judge.language import Wording
from judge.problem.cases import CaseReader
from judge.problem.faults import Fault, Faults, place
from judge.problem.keys import LIMIT_KEYS, POINTS, PROBLEM_KEYS, group_name, read_keys
from judge.problem.model import MISTAKES_FILE, Absent, Case, Problem
from judge.problem.snapshot import Snapshot
from judge.problem.values import Values
from judge.problem.yamltree import read_yaml


def read_problem(folder: Path, *, unfilled_ok: bool = False, authoring: bool = False) -> Problem:
    """Load a problem, or raise `ProblemError` with every fault that its files have.

    Grading does without the reference and the samples, so only `authoring` looks for them.
    """
    snapshot = Snapshot()
    faults, values, head = Faults(), Values(folder, snapshot), folder / "problem.yaml"
    root = read_yaml(head, faults, snapshot.read)
    keys = read_keys(root, PROBLEM_KEYS, "a problem", head, faults) if root else {}
    limits = (
        read_keys(keys["limits"], LIMIT_KEYS, "limits", head, faults) if "limits" in keys else {}
    )
    for key in ("entry", "groups"):
        if root and (node := root.get(key)) and node.size == 1 and node.text is None:
            faults.add(head, node.line, f'"{key}" is empty. Name at least one.')
    paths = {k: folder / keys[k].replace("\\", "/") for k in ("reference", "samples") if k in keys}
    for key, path in paths.items() if authoring else ():
        if root and (node := root.get(key)) and not path.exists():
            faults.add(
                head, node.line, f'"{key}" is {place(path)}, which is not there. Correct it.'
            )

    code = {
        name: snapshot.read(folder / name) if (folder / name).is_file() else b""
        for name in ("checkers.py", "generators.py")
    }
    functions = {name: _functions(source, folder / name, faults) for name, source in code.items()}
    reader = CaseReader(values, faults, keys.get("entry", ()), functions)
    groups: dict[str, float] = {}
    cases: list[Case] = []
    for label, points in keys["groups"].pairs.values() if "groups" in keys else ():
        with faults.of(head):
            name = group_name(label)
            groups[name] = 0.0
            with faults.of(head):
                groups[name] = POINTS.read(points, name)
            file = folder / f"{name}.yaml"
            if not file.is_file():
                raise Fault(label.line, f'the group "{name}" has no cases. Create {file.name}.')
            cases += reader.group(file, name, groups[name])
    if not unfilled_ok:
        note_unfilled(cases, faults)
    faults.raise_any()

    name = folder.resolve().name
    mistakes = _mistakes(folder / MISTAKES_FILE, snapshot)
    optional = [f for f in (folder / "checkers.py", folder / MISTAKES_FILE) if f in snapshot]
    files = [head, *(case.file for case in cases), *optional, *values.files]
    return Problem(
        name=name,
        folder=folder,
        title=keys.get("title", Wording(name, name)),
        entries=keys["entry"],
        reference=paths.get("reference"),
        samples=paths.get("samples"),
        time_ms=limits.get("time_ms", 1500),
        memory_mb=limits.get("memory_mb", 256),
        imports=keys.get("imports", ("numpy",)),
        groups=groups,
        cases=tuple(cases),
        checkers=code["checkers.py"],
        mistakes=mistakes,
        digests={file: snapshot.digest(file) for file in files},
    )


def note_unfilled(cases: list[Case], faults: Faults) -> None:
    for case in cases:
        for step in case.steps:
            if step.expected is Absent.UNFILLED:
                faults.add(case.file, step.line, '"recorded" is empty. Run "judge record".')


def _mistakes(file: Path, snapshot: Snapshot) -> bytes:
    """Read the known mistakes. No grade needs them, so an unreadable file is no fault."""
    with contextlib.suppress(OSError):
        if file.is_file():
            return snapshot.read(file)
    return b""


def _functions(source: bytes, file: Path, faults: Faults) -> list[str] | None:
    """Return the names that a file defines, without running it."""
    try:
        table = symtable.symtable(source, file.name, "exec")  # type: ignore[arg-type,unused-ignore]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", error)
        faults.add(file, getattr(error, "lineno", None) or 1, f"not Python: {cause}.")
        return None
    return [s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()]
