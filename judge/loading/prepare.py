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
from typing import Any

from judge.language import Text
from judge.loading import entry_file, top_file
from judge.loading.demos import demos_in, strays_in
from judge.loading.instrument import watch
from judge.loading.names import FUNCTIONS
from judge.loading.needs import is_inert, needs_of
from judge.loading.program import (
    PLACE,
    SCRIPT,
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
    Unloadable,
    pack_code,
)
from judge.loading.project import Project
from judge.loading.statement import Statement, lenient_code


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
    entries, main = [each for each in request.entries if each != SCRIPT], request.main
    project = Project(request.files, entries, request.given)
    entry_locations, importers, absences = {}, {}, {}
    top, notes = None, list[Text]()
    if request.tool:
        try:
            top, notes = top_file.prepare_top(project, request)
        except Unloadable as refusal:
            absences[SCRIPT] = refusal.text
    for entry in entries:
        try:
            entry_locations[entry] = home = entry_file.choose(project, entry, main)
        except Unloadable as refusal:
            absences[entry] = refusal.text
            continue
        kinds = {each.kind for each in entry_file.definitions(project, home, entry)}
        if Kind.DEFINITION not in kinds and (why := entry_file.why_missing(project, entry)):
            absences[entry] = why
        if home != main and (importer := entry_file.importer_of(project, home, entry)):
            importers[entry] = importer
    script = None
    if SCRIPT in request.entries:
        try:
            script = entry_file.choose_script(project, main)
        except Unloadable as refusal:
            absences[SCRIPT] = refusal.text
    if request.runs_all and not request.tool:
        top = entry_file.outermost(project, [*entry_locations.values()], main)
    starts = [*entry_locations.values(), *importers.values(), *filter(None, [script, top])]
    paths = project.with_helpers([*starts, *top_file.imported_by_tests(project, request)])
    files = [project.statements(path) for path in paths]
    statements = [each for found in files for each in found]
    sources = {source: n for n, source in enumerate(dict.fromkeys(s.source for s in statements))}
    demos = demos_in(files, entries)
    needs = needs_of(files, entries, demos, request.attributes)
    needed = {each for each in statements if needs[each] >= Need.MAKES}
    demo_globals = {
        name: DemoGlobal(sources[each.source], each.names.later_reads[name], names[name])
        for found in files
        if (names := strays_in(found, needed, entries))
        for each in found
        for name in (names.keys() & each.names.later_reads if each in needed else ())
    }
    outlines = [_outline(s, sources[s.source], s in demos, needs[s]) for s in statements]
    libraries = {
        name
        for each in statements
        for module in (each.names.modules if each.is_imported else ())
        for name in (module, module.rpartition(".")[0])
        if each.kind is not Kind.DEFINITION
    }
    # What the problem's own modules use is no choice of the student's.
    unwatched = request.given - {*entry_locations.values(), script}
    for each in statements if request.is_watched else ():
        if each.source.file not in unwatched:
            watch(each)
    notes += _notes(project, entry_locations)
    program = Program(
        code=pack_code(_code(project, paths)),
        sources=list(sources),
        statements=outlines,
        addresses={path: project.addresses[path] for path in paths},
        script=None if script is None else project.addresses[script],
        top=None if top is None else project.addresses[top],
        entry_locations={entry: project.addresses[path] for entry, path in entry_locations.items()},
        importers={entry: project.addresses[path] for entry, path in importers.items()},
        absences={entry: text.to_plain() for entry, text in absences.items()},
        libraries=sorted(libraries - {""}),
        own_names=_own_names([each for each in statements if needs[each] is Need.MAKES], entries),
        demo_globals=dict(sorted(demo_globals.items())),
        notes=list({str(note): note.to_plain() for note in notes}.values()),
    )
    return program, statements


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
    match node:
        case ast.Expr(ast.Call(ast.Name(function), [ast.Constant(str(name))])) if function == PLACE:
            return name
    return None


def _own_names(needed: list[Statement], entries: list[str]) -> OwnNames:
    defined, methods, attributes = set(entries), set[str](), set[str]()
    for each in needed:
        defined |= each.names.defines
        # A method may be added to its class afterwards.
        methods |= each.names.stored
        attributes |= each.names.later_stored
        if isinstance(each.node, ast.ClassDef):
            methods.update(node.name for node in each.node.body if isinstance(node, FUNCTIONS))
    return OwnNames(*(tuple(sorted(names)) for names in (defined, methods, attributes)))


def _code(project: Project, paths: list[str]) -> Code:
    files, texts, assigned, count = {}, dict[str, str](), set[str](), 0
    for path in paths:
        statements, text = project.statements(path), project.text(path)
        files[project.addresses[path]] = File(
            path,
            folder=tuple(part.replace(".", "_") for part in path.split("/")[:-1]),
            has_cells=bool(text) and any(piece.forgiving for piece in project.pieces(path)),
            has_shell=path in project.with_shell,
            defines=frozenset(name for each in statements for name in each.names.defines),
            words=frozenset(re.findall(r"[^\W\d]\w*", unicodedata.normalize("NFKC", text))),
            statements=[_compiled(each, n) for n, each in enumerate(statements, count)],
        )
        count += len(statements)
        texts |= {each.source.label: each.source.text for each in statements}
        assigned.update(*(each.names.binds for each in statements if each.kind is Kind.ACTION))
    folders = {f.folder[:n] for f in files.values() for n in range(len(f.folder) + 1)}
    return Code(files, dict.fromkeys(sorted(folders)), texts, frozenset(assigned))


def _compiled(each: Statement, number: int) -> Compiled:
    called = tuple(each.names.later_calls & vars(builtins).keys())
    binds = tuple(each.names.binds - {"*"})
    code, lenient = each.code, lenient_code(each)
    return Compiled(
        number, int(each.kind), code, lenient, binds, called, each.cell, each.breaks_cell
    )


def _notes(project: Project, entry_locations: dict[str, str]) -> Iterator[Text]:
    for entry, home in entry_locations.items():
        drafts = [each for each in entry_file.definitions(project, home, entry) if each.is_imported]
        if len(drafts) > 1 and drafts[-1].code and entry not in drafts[-1].names.reads:
            yield Text(
                '"{entry}" is defined {count} times. The last one was graded ({place}).',
                entry=entry,
                count=len(drafts),
                place=drafts[-1].source.place(drafts[-1].node.lineno),
            )
        unread = (
            p for p in entry_file.candidates(project, entry) if entry_file.is_unreadable(project, p)
        )
        for path in list(unread)[:5]:
            yield Text('"{file}" cannot be read as Python, and was left out.', file=path)
