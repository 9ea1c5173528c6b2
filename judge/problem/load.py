"""Reads a problem's folder into a `Problem`."""

import contextlib
import symtable
from pathlib import Path
from typing import Any

from judge.language import Wording
from judge.problem.cases import CaseReader
from judge.problem.faults import Fault, Faults, place
from judge.problem.groups import read_groups
from judge.problem.handouts import Handouts, relative_path
from judge.problem.keys import FORMAT, LIMIT_KEYS, PROBLEM_KEYS, read_keys
from judge.problem.model import (
    DEFAULT_LOAD_MS,
    EQUIVALENTS_FILE,
    MISTAKES_FILE,
    Absent,
    Case,
    Group,
    Module,
    Problem,
    Step,
)
from judge.problem.modules import NOT_PYTHON, RESERVED, ModuleReader, note_not_python
from judge.problem.snapshot import Snapshot
from judge.problem.values import Values
from judge.problem.yamltree import Node, read_yaml


def read_problem(folder: Path, *, unfilled_ok: bool = False, authoring: bool = False) -> Problem:
    """Load a problem, or raise `ProblemError` with every fault that its files have.

    Grading does without the reference and the samples, so only `authoring` looks for them.
    """
    snapshot = Snapshot()
    faults, head = Faults(), folder / "problem.yaml"
    root = read_yaml(head, faults, snapshot.read)
    stated = root and root.get("format")
    version = FORMAT
    if stated and stated.scalar() in range(1, FORMAT):
        version = int(stated.scalar())
    keys = read_keys(root, PROBLEM_KEYS, "a problem", head, faults, version) if root else {}
    limits = (
        read_keys(keys["limits"], LIMIT_KEYS, "limits", head, faults, version)
        if "limits" in keys
        else {}
    )
    if "load_ms" in limits and keys.get("run") != "all":
        cure = 'Add "run: all", or remove this.'
        faults.add(head, keys["limits"].line, f'"load_ms" has no effect without "run: all". {cure}')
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
    tolerance = keys.get("tolerance", Step.tolerance)
    imports = keys.get("imports", ("numpy",))
    values = Values(folder, snapshot, version, imports)
    reader = CaseReader(values, faults, keys.get("entry", ()), functions, version, tolerance)
    rules = read_groups(keys["groups"], head, faults, version, imports) if "groups" in keys else {}
    cases = _cases(rules, head, reader, faults)
    has_only_scripts = version > 1 and all(case.stdin is not None for case in cases)
    # A misspelt key has been reported already, with its cure.
    is_spelt_well = root and root.pairs is not None and root.pairs.keys() <= PROBLEM_KEYS.keys()
    # An imported notebook's tests name what they need themselves.
    is_imported_notebook = "marks_as" in keys and keys.get("run") == "all"
    needs_entry = not has_only_scripts and not is_imported_notebook
    if root and is_spelt_well and not root.get("entry") and needs_entry:
        faults.add(head, root.line, f'a problem needs "entry". {PROBLEM_KEYS["entry"].doc}')

    private |= dict.fromkeys(set(values.files) - reader.public_files, "the data of a hidden case")
    private |= dict.fromkeys(reader.answer_files, "an answer or a secret of a case")
    private |= dict.fromkeys((head, *(case.file for case in cases)), "a part of the cases")
    private |= {folder / name: "the judge's own" for name in (MISTAKES_FILE, EQUIVALENTS_FILE)}
    private |= {folder / name: "a part of the cases" for name in ("recorded", "generated")}
    private |= {folder / "checkers.py": "the checkers"}
    handouts = Handouts(folder, snapshot, private)
    given = _handed_out(root, keys, handouts, head, faults) if root and version > 1 else {}
    if not unfilled_ok:
        note_unfilled(cases, faults)
    faults.raise_any()

    name = folder.resolve().name
    mistakes = _mistakes(folder / MISTAKES_FILE, snapshot)
    optional = [module.file for module in checkers.values()]
    optional += [folder / MISTAKES_FILE] * (folder / MISTAKES_FILE in snapshot)
    files = [head, *(case.file for case in cases), *optional, *values.files, *handouts.files]
    return Problem(
        name=name,
        folder=folder,
        title=keys.get("title", Wording(name, name)),
        entries=keys.get("entry", ()),
        reference=paths.get("reference"),
        samples=paths.get("samples"),
        time_ms=limits.get("time_ms", 1500),
        memory_mb=limits.get("memory_mb", 256),
        imports=imports,
        rules=rules,
        cases=tuple(cases),
        listed_modules=tuple(modules.listed.values()),
        checker_modules=checkers,
        generator_modules=generators,
        mistakes=mistakes,
        digests={file: snapshot.digest(file) for file in files},
        format=version,
        runs_all=keys.get("run") == "all",
        load_ms=limits.get("load_ms", DEFAULT_LOAD_MS),
        slips_cost_once=keys.get("slips_cost_once", False),
        marks_as=keys.get("marks_as"),
        before_each_cell=keys.get("before_each_cell", ""),
        **given,
    )


def _cases(rules: dict[str, Group], head: Path, reader: CaseReader, faults: Faults) -> list[Case]:
    cases = []
    for name, group in rules.items():
        file = head.with_name(f"{name}.yaml")
        if group.is_manual and file.is_file():
            cure = f'Delete {file.name}, or remove "manual".'
            faults.add(head, group.line, f'a person marks "{name}", so it has no cases. {cure}')
        elif file.is_file():
            cases += reader.group(file, name, group)
        elif not group.is_manual:
            faults.add(head, group.line, f'the group "{name}" has no cases. Create {file.name}.')
    if rules and all(group.is_manual for group in rules.values()):
        line = next(iter(rules.values())).line
        faults.add(head, line, "a person marks every group. Add one that has cases.")
    return cases


def _handed_out(
    root: Node, keys: dict[str, Any], handouts: Handouts, head: Path, faults: Faults
) -> dict[str, Any]:
    """Return the fields of a `Problem` that hold what students are given."""
    lines = {name: key.line for name, (key, _) in (root.pairs or {}).items()}
    found: dict[str, Any] = {"given": {}, "starters": {}}
    for node in keys.get("files", ()):
        with faults.of(head):
            found["given"] |= handouts.read(node.text, "files", node.line)
    for text in dict.fromkeys(keys.get("starter", ())):
        with faults.of(head):
            found["starters"][relative_path(text)] = handouts.read(
                text, "starter", lines["starter"]
            )
            found["starter"] = Wording(*map(relative_path, keys["starter"]))
    if "helpers" in keys:
        with faults.of(head):
            file, line = head.parent / relative_path(keys["helpers"]), lines["helpers"]
            if file.suffix != ".py" or not file.stem.isidentifier() or file.stem in RESERVED:
                raise Fault(line, '"helpers" must name a module of its own, such as helpers.py.')
            source, *_ = handouts.read(keys["helpers"], "helpers", line).values()
            found["helpers"] = Module(file, source)
            _functions(found["helpers"], faults)
    return found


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
