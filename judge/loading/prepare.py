"""Turn files into a `Program`, in a confined child, since source can exhaust the parser."""

import ast
import builtins
import gc
import json
import re
import sys
import unicodedata
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from judge.language import Text
from judge.loading import entry_file, top_file
from judge.loading.demos import demo_globals_in, demos_in
from judge.loading.instrument import watch
from judge.loading.names import FUNCTIONS
from judge.loading.needs import is_inert, needs_of
from judge.loading.program import (
    PLACE,
    SCRIPT,
    Address,
    Code,
    Compiled,
    DemoGlobal,
    File,
    Kind,
    Need,
    Outline,
    OwnNames,
    Program,
    Request,
    Source,
    Unloadable,
    pack_code,
)
from judge.loading.project import Project
from judge.loading.statement import Statement, lenient_code


@dataclass
class _Starts:
    """Hold the files from which loading starts. `Program` explains the fields, as addresses."""

    entry_locations: dict[str, str] = field(default_factory=dict)
    importers: dict[str, str] = field(default_factory=dict)
    script: str | None = None
    top: str | None = None
    absences: dict[str, Text] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)

    def paths(self) -> list[str]:
        run_whole = [path for path in (self.script, self.top) if path]
        return [*self.entry_locations.values(), *self.importers.values(), *run_whole]


def prepare(*request: Any) -> tuple[bytes, bytes]:
    """Return the program's code, and the rest of it as JSON."""
    depth = sys.getrecursionlimit()
    gc.disable()
    # Compiling from a tree has a lower limit of depth than compiling from text.
    sys.setrecursionlimit(4000)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            program = statements_of(Request(*request))[0]
        return program.code, json.dumps(program._replace(code="")).encode()  # type: ignore[arg-type]
    finally:
        sys.setrecursionlimit(depth)
        gc.enable()


def statements_of(request: Request) -> tuple[Program, list[Statement]]:
    """Return the program, and its statements in the order of their numbers."""
    entries = [entry for entry in request.entries if entry != SCRIPT]
    project = Project(request.files, entries, request.given)
    starts = _find_starts(project, request)
    paths = project.with_helpers([*starts.paths(), *top_file.imported_by_tests(project, request)])
    files = [project.statements(path) for path in paths]
    statements = [each for file in files for each in file]
    sources: dict[Source, int] = {}
    for each in statements:
        sources.setdefault(each.source, len(sources))

    demos = demos_in(files, entries)
    needs = needs_of(files, entries, demos, request.attributes)
    needed = {each for each in statements if needs[each] is Need.MAKES}
    demo_globals = _demo_globals(files, needed, entries, sources)
    outlines = [
        _outline(each, sources[each.source], each in demos, needs[each]) for each in statements
    ]
    # This rewrites the statements, so it comes after their demos, needs and outlines.
    if request.is_watched:
        _watch_own_code(statements, request.given, starts)
    notes = [*starts.notes, *_notes(project, starts.entry_locations)]

    program = Program(
        code=pack_code(_code(project, paths)),
        sources=list(sources),
        statements=outlines,
        addresses={path: project.addresses[path] for path in paths},
        script=_address_of(project, starts.script),
        top=_address_of(project, starts.top),
        entry_locations=_addresses_of(project, starts.entry_locations),
        importers=_addresses_of(project, starts.importers),
        absences={entry: text.to_plain() for entry, text in starts.absences.items()},
        libraries=_libraries(statements),
        own_names=_own_names(needed, entries),
        demo_globals=demo_globals,
        notes=list({str(note): note.to_plain() for note in notes}.values()),
    )
    return program, statements


def _find_starts(project: Project, request: Request) -> _Starts:
    """Find the file of each entry, and the one to run whole. Note why any of them is missing."""
    starts = _Starts()
    # This comes first, since it replaces the notebook's pieces before they are parsed.
    if request.tool:
        try:
            starts.top, starts.notes = top_file.prepare_top(project, request)
        except Unloadable as refusal:
            starts.absences[SCRIPT] = refusal.text
    for entry in project.entries:
        _locate_entry(project, entry, request.main, starts)
    if SCRIPT in request.entries:
        try:
            starts.script = entry_file.choose_script(project, request.main)
        except Unloadable as refusal:
            starts.absences[SCRIPT] = refusal.text
    if request.runs_all and not request.tool:
        entry_files = list(starts.entry_locations.values())
        starts.top = entry_file.outermost(project, entry_files, request.main)
    return starts


def _locate_entry(project: Project, entry: str, main: str | None, starts: _Starts) -> None:
    """Add to `starts` the entry's file, the file that imports it, and why it may be missing."""
    try:
        path = entry_file.choose(project, entry, main)
    except Unloadable as refusal:
        starts.absences[entry] = refusal.text
        return
    starts.entry_locations[entry] = path
    kinds = {each.kind for each in entry_file.definitions(project, path, entry)}
    if Kind.DEFINITION not in kinds and (why := entry_file.why_missing(project, entry)):
        starts.absences[entry] = why
    if path != main and (importer := entry_file.importer_of(project, path, entry)):
        starts.importers[entry] = importer


def _address_of(project: Project, path: str | None) -> Address | None:
    return None if path is None else project.addresses[path]


def _addresses_of(project: Project, paths: dict[str, str]) -> dict[str, Address]:
    return {entry: project.addresses[path] for entry, path in paths.items()}


def _demo_globals(
    files: list[list[Statement]],
    needed: set[Statement],
    entries: list[str],
    sources: dict[Source, int],
) -> dict[str, DemoGlobal]:
    """Return where the solution's functions read a global that the code around it uses too."""
    found = {}
    for statements in files:
        is_tried = demo_globals_in(statements, needed, entries)
        for statement in statements:
            if statement not in needed:
                continue
            for name, line in statement.names.later_reads.items():
                if name in is_tried:
                    found[name] = DemoGlobal(sources[statement.source], line, is_tried[name])
    return dict(sorted(found.items()))


def _libraries(statements: list[Statement]) -> list[str]:
    """Return the modules that a plain import of the files may import, and their packages."""
    found: set[str] = set()
    for statement in statements:
        if statement.is_imported and statement.kind is not Kind.DEFINITION:
            for module in statement.names.modules:
                found.update((module, module.rpartition(".")[0]))
    return sorted(found - {""})


def _watch_own_code(statements: list[Statement], given: frozenset[str], starts: _Starts) -> None:
    """Instrument the student's statements, for a problem that forbids something."""
    # What the problem's own modules use is no choice of the student's.
    unwatched = given - {*starts.entry_locations.values(), starts.script}
    for statement in statements:
        if statement.source.file not in unwatched:
            watch(statement)


def _outline(each: Statement, source: int, is_demo: bool, need: Need) -> Outline:
    names = each.names
    sets = set(names.binds)
    if need is Need.MAKES:
        sets.update(f".{name}" for name in names.stored)
    return Outline(
        source=source,
        first=each.first,
        last=each.last,
        kind=each.kind,
        is_demo=is_demo,
        is_imported=each.is_imported,
        is_run=each.is_run,
        need=need,
        is_inert=is_inert(each),
        place=_place(each.node),
        sets=tuple(sorted(sets)),
        imports=tuple(sorted(names.imports)),
        error=each.error.to_plain() if each.error else None,
    )


def _place(node: ast.stmt) -> str | None:
    """Return the name of the tests whose place the statement marks, if it is such a mark."""
    match node:
        case ast.Expr(ast.Call(ast.Name(function), [ast.Constant(str(name))])) if function == PLACE:
            return name
    return None


def _own_names(needed: set[Statement], entries: list[str]) -> OwnNames:
    defined = set(entries)
    methods: set[str] = set()
    attributes: set[str] = set()
    for each in needed:
        defined |= each.names.defines
        # A method may be added to its class afterwards.
        methods |= each.names.stored
        attributes |= each.names.later_stored
        if isinstance(each.node, ast.ClassDef):
            methods.update(node.name for node in each.node.body if isinstance(node, FUNCTIONS))
    return OwnNames(*(tuple(sorted(names)) for names in (defined, methods, attributes)))


def _code(project: Project, paths: list[str]) -> Code:
    """Return what a child needs to run these files. Statements are numbered across all of them."""
    files = {}
    texts = {}
    assigned: set[str] = set()
    count = 0
    for path in paths:
        files[project.addresses[path]] = _file(project, path, first_number=count)
        for statement in project.statements(path):
            count += 1
            texts[statement.source.label] = statement.source.text
            if statement.kind is Kind.ACTION:
                assigned |= statement.names.binds
    folders: set[Address] = set()
    for file in files.values():
        folders.update(file.folder[:depth] for depth in range(len(file.folder) + 1))
    return Code(files, dict.fromkeys(sorted(folders)), texts, frozenset(assigned))


def _file(project: Project, path: str, first_number: int) -> File:
    statements = project.statements(path)
    text = project.text(path)
    return File(
        path,
        folder=tuple(part.replace(".", "_") for part in path.split("/")[:-1]),
        # A file that cannot be read has no text, and asking for its pieces would raise.
        has_cells=bool(text) and any(piece.forgiving for piece in project.pieces(path)),
        has_shell=path in project.with_shell,
        defines=frozenset(name for each in statements for name in each.names.defines),
        words=frozenset(re.findall(r"[^\W\d]\w*", unicodedata.normalize("NFKC", text))),
        statements=[
            _compiled(each, number) for number, each in enumerate(statements, first_number)
        ],
    )


def _compiled(statement: Statement, number: int) -> Compiled:
    return Compiled(
        number=number,
        # marshal takes a plain int, and no enum.
        kind=int(statement.kind),
        code=statement.code,
        lenient=lenient_code(statement),
        binds=tuple(statement.names.binds - {"*"}),
        builtins=tuple(statement.names.later_calls & vars(builtins).keys()),
        cell=statement.cell,
        breaks_cell=statement.breaks_cell,
    )


def _notes(project: Project, entry_locations: dict[str, str]) -> Iterator[Text]:
    """Tell the student of each draft and each unreadable file that was passed over."""
    for entry, location in entry_locations.items():
        definitions = entry_file.definitions(project, location, entry)
        drafts = [each for each in definitions if each.is_imported]
        # A definition that reads its own name, as `class Tree(Tree)` does, replaces no draft.
        if len(drafts) > 1 and drafts[-1].code and entry not in drafts[-1].names.reads:
            yield Text(
                '"{entry}" is defined {count} times. The last one was graded ({place}).',
                entry=entry,
                count=len(drafts),
                place=drafts[-1].source.place(drafts[-1].node.lineno),
            )
        unreadable = list(filter(project.is_unreadable, entry_file.candidates(project, entry)))
        for path in unreadable[:5]:
            yield Text('"{file}" cannot be read as Python, and was left out.', file=path)
