"""Parse pieces of source into top-level statements, with IPython's syntax as Python."""

import ast
import re
from bisect import bisect_right
from pathlib import PurePosixPath

from judge.language import Text
from judge.loading import magics
from judge.loading.cells import Piece, cell_starts, is_from_notebook, marked_starts
from judge.loading.error_translations import syntax_cause
from judge.loading.implied_names import bind_history, bind_printed_parts, bind_scripts
from judge.loading.lines import lines_of, parsed, unindented, without_prompts
from judge.loading.magics import TIMERS, CellMagic
from judge.loading.names import IMPORTS
from judge.loading.program import Kind, Source, Unloadable
from judge.loading.statement import POSTPONED, Statement, broken_statement, statement_of

_MOST_BROKEN = 100
_WRITERS = ("writefile", "file")
_MAIN_TESTS = ("__name__ == '__main__'", "'__main__' == __name__")
_UNINDENTED = re.compile(r"(?!(?:else|elif|except|finally)\b)[\w@]")
_VALID_BUT_FOR_IPYTHON = re.compile(r"get_ipython\(\)\.|In \[\d")


class ParsedFile:
    def __init__(self, pieces: list[Piece], entries: list[str]) -> None:
        """Parse the pieces. With several entries, a syntax error costs only its own statement."""
        self.statements: list[Statement] = []
        self.written: dict[str, list[Piece]] = {}
        """The files that `%%writefile` cells would write."""
        self.scripts: list[str] = []
        """The files that `%run` names."""
        self.has_cells = any(piece.forgiving for piece in pieces)
        self.has_shell = any(map(is_from_notebook, pieces))
        """Whether it was written for IPython, and so has `get_ipython` and its like."""
        self._entries, self._by_question = entries, len(entries) > 1
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if self.has_cells else 0
        self._markers: list[int] = []
        """The indices of the lines at which the cells of an export begin."""
        self._cell = 0
        """The count of the cell that is being read, which is 0 outside of one."""
        self._broken = 0
        self._bound: set[str] = set()
        self._only_written: dict[str, list[Statement]] = {}
        for count, piece in enumerate(pieces, 1):
            self._add_piece(piece, count)
        if self.has_cells:
            self._drop_written_code()
            bind_history(self.statements)

    def _add_piece(self, piece: Piece, count: int) -> None:
        at, self._broken = len(self.statements), 0
        if piece.forgiving and not piece.seamless:
            self._add_counted_cell(piece, count)
        else:
            if piece.seamless:
                self._markers = [piece.offset + index for index in marked_starts(piece.text)]
            self._add_code(piece)
        self._bound.update(*(each.names.binds for each in self.statements[at:]))

    def _add_counted_cell(self, piece: Piece, count: int) -> None:
        self._cell = count
        self._add_cell(piece)
        self._cell = 0

    def _add_cell(self, piece: Piece) -> None:
        at = len(self.statements)
        text = unindented(without_prompts(piece.text))
        if magic := magics.cell_magic_of(text):
            offset = piece.offset + magic.above.count("\n") + 1
            self._add_cell_magic(magic, piece._replace(text=magic.body, offset=offset))
            if magic.above.strip():
                _break_cell(self.statements[at:], offset, "%% must begin its cell")
            return
        if self._is_automagic(text):
            text = re.sub(r"\b", "%", text, count=1)
        self._add_code(piece._replace(text=text))

    def _is_automagic(self, cell: str) -> bool:
        name = magics.automagic_of(cell)
        if name is None or name in self._bound:
            return False
        # `from module import *` may have given the name.
        return "*" not in self._bound or parsed(cell) is None

    def _add_cell_magic(self, magic: CellMagic, body: Piece) -> None:
        """Add a cell that begins with `%%`. The magic's own line is the one above the body."""
        if magic.name in TIMERS:
            self._add_cell(body)
        elif magic.name == "capture":
            self._add_captured(magic, body)
        elif magic.name not in magics.IDLE_CELL_MAGICS:
            self._add_for_header(body, magic.call, is_result=True)
            if magic.name in _WRITERS:
                self._add_written(magics.words_of(magic.line), body)

    def _add_written(self, words: list[str], body: Piece) -> None:
        file = next((word for word in words if not word.startswith("-")), "")
        if not file.endswith(".py"):
            return
        earlier = self.written.get(file, []) if {"-a", "--append"} & {*words} else []
        self.written[file] = [*earlier, body]
        at = len(self.statements)
        self._add_code(body._replace(text=unindented(body.text)))
        self._only_written.setdefault(PurePosixPath(file).stem, []).extend(self.statements[at:])

    def _drop_written_code(self) -> None:
        """Take out the code that `%%writefile` only saves, unless the solution is nowhere else."""
        dropped = {each for written in self._only_written.values() for each in written}
        own = [each for each in self.statements if each not in dropped]
        for stem, written in self._only_written.items():
            if not written:
                continue
            # An import of the notebook's own name finds the notebook.
            if stem == PurePosixPath(written[0].source.file).stem:
                dropped.difference_update(written)
            elif _is_the_only_solution(written, stem, own, self._entries):
                dropped.difference_update(written)
                _break_cell(written, written[0].first, "%%writefile does not run its cell")
        self.statements = [each for each in self.statements if each not in dropped]

    def _add_captured(self, magic: CellMagic, body: Piece) -> None:
        output = f"_output_{body.source.cell or body.offset}"
        self._add_for_header(body, f"{output} = get_ipython().begin_capture({magic.line!r})")
        at = len(self.statements)
        self._add_cell(body)
        captured = self.statements[at:]
        if captured and captured[-1].is_result:
            captured[-1].is_result = False
            captured[-1].compile(self._flags)
        names = [word for word in magics.words_of(magic.line) if word.isidentifier()]
        if not names or not parsed(f"{names[0]} = 0") or body.text.rstrip().endswith(";"):
            return
        naming = self._add_for_header(body, f"{names[0]} = {output}")
        # IPython sets the name even after an exception, so this is in no cell.
        naming.cell = 0
        bind_printed_parts(captured, naming, output)

    def _add_for_header(self, body: Piece, python: str, is_result: bool = False) -> Statement:
        [node] = ast.increment_lineno(ast.parse(python), body.offset - 1).body
        return self._append(statement_of(body.source, node, self._flags, is_result))

    def _add_code(self, piece: Piece) -> None:
        lines = piece.text.split("\n")
        starts = cell_starts(piece.text) if piece.seamless else [0, len(lines)]
        starts = sorted({*starts, *(_statement_starts(lines) if self._by_question else ())})
        begin = 0
        while begin < len(starts) - 1:
            end, error, count = len(starts) - 1, None, len(self.statements)
            # The longest run of cells that compiles. The cell after it is the broken one.
            while end > begin:
                try:
                    self._add_lines(piece, lines[starts[begin] : starts[end]], starts[begin])
                    break
                except SyntaxError as caught:
                    del self.statements[count:]
                    error = caught
                    at = bisect_right(starts, (caught.lineno or 1) - 1 - piece.offset) - 1
                    end = max(begin, min(end - 1, at))
            if error is None:
                return
            self._add_broken(piece, lines[starts[end] : starts[end + 1]], starts[end], error)
            self.statements[-1].breaks_cell = True
            begin = end + 1

    def _add_broken(self, piece: Piece, lines: list[str], start: int, error: SyntaxError) -> None:
        why = syntax_message(piece.source, error)
        self._broken += 1
        if not (piece.forgiving or self._by_question) or self._broken > _MOST_BROKEN:
            raise Unloadable(why)
        text, offset = "\n".join(lines), piece.offset + start
        self._append(broken_statement(piece.source, text, offset, Kind.BROKEN, why, self._entries))

    def _add_lines(self, piece: Piece, lines: list[str], start: int) -> None:
        at, above = len(self.statements), piece.offset + start
        text = "\n" * above + "\n".join(lines) + "\n"
        body, python = _parse(text, piece)
        is_cell = piece.forgiving and not piece.seamless
        for node in body:
            is_result = is_cell and node is body[-1] and _is_shown(node, python)
            try:
                self._add_statement(piece.source, node, is_result)
            except SyntaxError as error:
                if not is_cell:
                    raise
                # IPython compiles each statement when its turn comes, so those above it have run.
                first, last = node.lineno - 1, node.end_lineno or node.lineno
                own = lines[first - above : last - above]
                self._add_broken(piece, own, first - piece.offset, error)
        if python is text:
            return
        if piece.forgiving and python != text:
            self.has_shell = True
        if "'run'" in python:
            for each in self.statements[at:]:
                self.scripts += bind_scripts(each)
        if is_cell and (line := _line_that_lacks_its_escape(text)):
            _break_cell(self.statements[at:], line, "invalid syntax")

    def _add_statement(self, source: Source, node: ast.stmt, is_result: bool = False) -> None:
        at = len(self.statements)
        if isinstance(node, ast.If) and ast.unparse(node.test) in _MAIN_TESTS:
            for inner in node.body:
                self._add_statement(source, inner)
            for each in self.statements[at:]:
                each.is_guarded = True
            for each in self.statements[at : at + 1]:
                each.first = node.lineno
            at = len(self.statements)
            for inner in node.orelse:
                self._add_statement(source, inner)
            for each in self.statements[at:]:
                each.is_run = False
        elif isinstance(node, ast.ImportFrom) and node.module == "__future__":
            self._flags |= POSTPONED * any(alias.name == "annotations" for alias in node.names)
        elif isinstance(node, IMPORTS):
            # Apart, so that `import pandas as pd, numpy as np` still gives the one that is allowed.
            for alias in node.names:
                single = type(node)(**{**vars(node), "names": [alias]})
                self._append(statement_of(source, single, self._flags))
        elif self.has_cells and not self._cell and (cell := _exported_cell(node)):
            number = bisect_right(self._markers, node.lineno) or node.lineno
            piece = Piece(Source(source.file, number, cell), cell, forgiving=True)
            self._add_counted_cell(piece, number)
        elif is_result or not (isinstance(node, ast.Pass) or (at and _is_remark(node))):
            for inner in node.body[1:] if isinstance(node, ast.Try) else ():
                if isinstance(inner, IMPORTS):
                    self._add_statement(source, inner)
            for each in self.statements[at:]:
                each.kind, each.is_run = Kind.SPARE, False
            self._append(statement_of(source, node, self._flags, is_result))

    def _append(self, statement: Statement) -> Statement:
        statement.cell = self._cell or bisect_right(self._markers, statement.first - 1)
        self.statements.append(statement)
        return statement


def _is_the_only_solution(
    written: list[Statement], stem: str, own: list[Statement], entries: list[str]
) -> bool:
    """Return whether a written module has an entry, or the program, that its notebook lacks."""
    imports = [module.split(".") for each in own for module in each.names.modules]
    if not entries:
        return not any(stem in parts for parts in imports)
    if any(parts[-2:] == [stem, "*"] for parts in imports):
        return False
    missing = set(entries).difference(*(each.names.binds for each in own))
    return any(each.names.binds & missing for each in written)


def _break_cell(statements: list[Statement], line: int, message: str) -> None:
    """Note a slip that the judge forgives, but for which IPython runs nothing of the cell."""
    if statements:
        first, error = statements[0], SyntaxError(message, (None, line, 0, None))
        first.breaks_cell = True
        first.error = first.error or syntax_message(first.source, error)


def _parse(text: str, piece: Piece) -> tuple[list[ast.stmt], str]:
    """Return the statements of some of a piece's text, and the Python that they were read from."""
    label = piece.source.label
    try:
        if not (piece.forgiving and _VALID_BUT_FOR_IPYTHON.search(text)):
            return ast.parse(text, label).body, text
    except (SyntaxError, ValueError):
        pass
    if piece.forgiving:
        python = magics.translated(without_prompts(text))
    else:
        python = magics.with_magics_set_aside(text)
    try:
        return ast.parse(python, label).body, python
    except ValueError as error:
        first = len(text) - len(text.lstrip("\n")) + 1
        raise SyntaxError(str(error), (None, first, 0, None)) from None


def _is_shown(node: ast.stmt, python: str) -> bool:
    """Return whether a cell's last statement gives its result. A semicolon hides that."""
    if not isinstance(node, ast.Expr):
        return False
    line = python.split("\n")[(node.end_lineno or node.lineno) - 1]
    return not line.encode()[node.end_col_offset :].lstrip().startswith(b";")


def _line_that_lacks_its_escape(text: str) -> int | None:
    number = 1
    for line in lines_of(text):
        if line.lacks_escape:
            return number
        number += line.text.count("\n")
    return None


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _statement_starts(lines: list[str]) -> list[int]:
    """Return the indices of the lines that look like the start of a top-level statement."""
    pairs = enumerate(zip(["", *lines], lines, strict=False))
    return [n for n, (above, line) in pairs if _UNINDENTED.match(line) and above[:1] != "@"]


def _exported_cell(node: ast.stmt) -> str | None:
    """Return the cell that a statement stands for, since Jupyter exports a magic as a call."""
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(str(name)), ast.Constant(str(line)), ast.Constant(str(body))],
            )
        ) if name in (*TIMERS, *_WRITERS, "capture", "timeit"):
            return f"%%{name} {line}\n{body}"
    return None


def syntax_message(source: Source, error: SyntaxError) -> Text:
    line = min(error.lineno or 1, source.text.rstrip().count("\n") + 1)
    cure = Text("Correct this line, or the one above it.")
    if isinstance(error, IndentationError):
        cure = Text("Indent each level with four spaces, and use no tabs.")
    elif "character" in error.msg and "U+" in error.msg:
        cure = Text("This often comes from pasting out of a document. Type the line again.")
    return Text(
        "Syntax error in {place}: {cause}\n    {code}\n{cure}",
        place=source.place(line),
        cause=syntax_cause(error),
        code=source.line(line),
        cure=cure,
    )
