"""Reads a problem's folder into a `Problem`."""

import contextlib
import symtable
from pathlib import Path

from judge.language import Wording
from judge.problem.cases import CaseReader
from judge.problem.faults import Fault, Faults, place
from judge.problem.keys import LIMIT_KEYS, POINTS, PROBLEM_KEYS, group_name, read_keys
from judge.problem.model import MISTAKES_FILE, Absent, Case, Module, Problem
from judge.problem.modules import NOT_PYTHON, ModuleReader, note_not_python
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

    modules = ModuleReader(folder, snapshot, faults)
    for node in keys.get("modules", ()):
        file = folder / node.text.replace("\\", "/")
        if refusal := modules.add_listed(file):
            faults.add(head, node.line, refusal)
        elif authoring and not file.is_file():
            faults.add(head, node.line, f"the module {place(file)} is not there. Correct it.")
    private = {folder / "generators.py": "the generators"}
    private |= {path: f"the {key}" for key, path in paths.items()}
    checkers = modules.with_imports("checkers", private)
    # No result depends on what the generators import, so another machine does without it.
    generators = modules.with_imports("generators", {}) if authoring else modules.read("generators")
    functions = {
        "checkers.py": _functions(checkers.get("checkers"), faults),
        "generators.py": _functions(generators.get("generators"), faults),
    }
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
    optional = [module.file for module in checkers.values()]
    optional += [folder / MISTAKES_FILE] * (folder / MISTAKES_FILE in snapshot)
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
        listed_modules=tuple(modules.listed.values()),
        checker_modules=checkers,
        generator_modules=generators,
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


def _functions(module: Module | None, faults: Faults) -> list[str] | None:
    """Return the names that a file defines, without running it."""
    if module is None:
        return []
    file, source = module
    try:
        table = symtable.symtable(source, file.name, "exec")  # type: ignore[arg-type,unused-ignore]
    except NOT_PYTHON as error:
        note_not_python(file, error, faults)
        return None
    return [s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()]
