"""Parse pieces of source into top-level statements, with IPython's syntax as Python."""

import ast
import re
from bisect import bisect_right
from collections.abc import Sequence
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
# An exported magic, or a pasted prompt such as `In [1]: x = 2`, parses but must be translated.
_VALID_BUT_FOR_IPYTHON = re.compile(r"get_ipython\(\)\.|In \[\d")


class ParsedFile:
    """Hold the top-level statements of one file, and what parsing it has shown."""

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
        self._entries = entries
        self._has_several_entries = len(entries) > 1
        self._flags = 0
        if self.has_cells:
            self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        self._markers: list[int] = []
        """The indices of the lines at which the cells of an export begin."""
        self._cell = 0
        """The count of the cell that is being read, which is 0 outside of one."""
        self._broken = 0
        """How many syntax errors the piece that is being read has had."""
        self._bound: set[str] = set()
        """The names that the earlier pieces bind."""
        self._only_written: dict[str, list[Statement]] = {}
        """The statements of the `%%writefile` cells, by the module that they write."""
        for count, piece in enumerate(pieces, 1):
            self._add_piece(piece, count)
        if self.has_cells:
            self._drop_written_code()
            bind_history(self.statements)

    def _add_piece(self, piece: Piece, count: int) -> None:
        at = len(self.statements)
        self._broken = 0
        if piece.is_cell:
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
        """Return whether IPython would run the cell as a magic, though it has no `%`."""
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
        """Add the body of a `%%writefile` cell, if the words after the magic name a module."""
        file = next((word for word in words if not word.startswith("-")), "")
        if not file.endswith(".py"):
            return
        if "-a" in words or "--append" in words:
            self.written.setdefault(file, []).append(body)
        else:
            self.written[file] = [body]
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
        """Add a `%%capture` cell: its start, its body, and the naming of what it printed."""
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
        """Add a statement that stands on the line of a cell's magic."""
        [node] = ast.increment_lineno(ast.parse(python), body.offset - 1).body
        return self._append(statement_of(body.source, node, self._flags, is_result))

    def _add_code(self, piece: Piece) -> None:
        """Add a piece's code in parts, so that a syntax error costs only the part that has it."""
        lines = piece.text.split("\n")
        edges = self._edges_of_parts(piece, lines)
        begin = 0
        while begin < len(edges) - 1:
            end, error = self._add_longest_run(piece, lines, edges, begin)
            if error is None:
                return
            self._add_broken(piece, lines[edges[end] : edges[end + 1]], edges[end], error)
            self.statements[-1].breaks_cell = True
            begin = end + 1

    def _edges_of_parts(self, piece: Piece, lines: list[str]) -> list[int]:
        """Return the index of the line at which each part begins, and then the count of lines."""
        edges = {0, len(lines)}
        if piece.seamless:
            edges.update(cell_starts(piece.text))
        if self._has_several_entries:
            edges.update(_statement_starts(lines))
        return sorted(edges)

    def _add_longest_run(
        self, piece: Piece, lines: list[str], edges: list[int], begin: int
    ) -> tuple[int, SyntaxError | None]:
        """Add as many parts from `begin` on as compile. Return the next part, and its error."""
        count = len(self.statements)
        end = len(edges) - 1
        error = None
        while end > begin:
            try:
                self._add_lines(piece, lines[edges[begin] : edges[end]], edges[begin])
                break
            except SyntaxError as caught:
                del self.statements[count:]
                error = caught
                blamed = bisect_right(edges, (caught.lineno or 1) - 1 - piece.offset) - 1
                end = max(begin, min(end - 1, blamed))
        return end, error

    def _add_broken(self, piece: Piece, lines: list[str], start: int, error: SyntaxError) -> None:
        """Add a stand-in for lines that do not compile, or give the file up if it cannot go on."""
        why = syntax_message(piece.source, error)
        self._broken += 1
        if not (piece.forgiving or self._has_several_entries) or self._broken > _MOST_BROKEN:
            raise Unloadable(why)
        text = "\n".join(lines)
        offset = piece.offset + start
        self._append(broken_statement(piece.source, text, offset, Kind.BROKEN, why, self._entries))

    def _add_lines(self, piece: Piece, lines: list[str], start: int) -> None:
        """Add the statements of the piece's lines from index `start`, or raise `SyntaxError`."""
        at = len(self.statements)
        above = piece.offset + start
        # The blank lines give each statement the line number that it has in its source.
        text = "\n" * above + "\n".join(lines) + "\n"
        body, python = _parse(text, piece)
        for node in body:
            is_result = piece.is_cell and node is body[-1] and _is_shown(node, python)
            try:
                self._add_statement(piece.source, node, is_result)
            except SyntaxError as error:
                if not piece.is_cell:
                    raise
                # IPython compiles each statement when its turn comes, so those above it have run.
                first, last = node.lineno - 1, node.end_lineno or node.lineno
                own = lines[first - above : last - above]
                self._add_broken(piece, own, first - piece.offset, error)
        if python is not text:
            self._note_magics(piece, self.statements[at:], text, python)

    def _note_magics(self, piece: Piece, added: list[Statement], text: str, python: str) -> None:
        """Take note of what IPython's syntax means for the statements that were read from it."""
        if piece.forgiving and python != text:
            self.has_shell = True
        if "'run'" in python:
            for each in added:
                self.scripts += bind_scripts(each)
        if piece.is_cell and (line := _line_that_lacks_its_escape(text)):
            _break_cell(added, line, "invalid syntax")

    def _add_statement(self, source: Source, node: ast.stmt, is_result: bool = False) -> None:
        """Add the statements that a top-level node stands for, which may be none or several."""
        if isinstance(node, ast.If) and ast.unparse(node.test) in _MAIN_TESTS:
            self._add_main_guard(source, node)
        elif isinstance(node, ast.ImportFrom) and node.module == "__future__":
            # Each statement is compiled alone, so the import reaches the others only as a flag.
            if any(alias.name == "annotations" for alias in node.names):
                self._flags |= POSTPONED
        elif isinstance(node, IMPORTS):
            # Apart, so that `import pandas as pd, numpy as np` still gives the one that is allowed.
            for alias in node.names:
                single = type(node)(**{**vars(node), "names": [alias]})
                self._append(statement_of(source, single, self._flags))
        elif self.has_cells and not self._cell and (cell := _exported_cell(node)):
            number = bisect_right(self._markers, node.lineno) or node.lineno
            piece = Piece(Source(source.file, number, cell), cell, forgiving=True)
            self._add_counted_cell(piece, number)
        elif is_result or not self._does_nothing(node):
            if isinstance(node, ast.Try):
                self._add_spare_imports(source, node)
            self._append(statement_of(source, node, self._flags, is_result))

    def _does_nothing(self, node: ast.stmt) -> bool:
        # A string at the very top is the file's docstring.
        return isinstance(node, ast.Pass) or (bool(self.statements) and _is_remark(node))

    def _add_main_guard(self, source: Source, node: ast.If) -> None:
        """Add each statement under `if __name__ == "__main__"`, and under its `else`, alone."""
        guarded = self._add_block(source, node.body)
        for each in guarded:
            each.is_guarded = True
        if guarded:
            guarded[0].first = node.lineno
        for each in self._add_block(source, node.orelse):
            each.is_run = False

    def _add_spare_imports(self, source: Source, node: ast.Try) -> None:
        """Add a copy of each import in a `try` that a failure above it would skip."""
        imports = [inner for inner in node.body[1:] if isinstance(inner, IMPORTS)]
        for each in self._add_block(source, imports):
            each.kind = Kind.SPARE
            each.is_run = False

    def _add_block(self, source: Source, nodes: Sequence[ast.stmt]) -> list[Statement]:
        """Add the nodes as if they stood at the top level, and return their statements."""
        at = len(self.statements)
        for node in nodes:
            self._add_statement(source, node)
        return self.statements[at:]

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
        first = statements[0]
        error = SyntaxError(message, (None, line, 0, None))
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
    # Columns count bytes.
    return not line.encode()[node.end_col_offset :].lstrip().startswith(b";")


def _line_that_lacks_its_escape(text: str) -> int | None:
    """Return the number of the first line such as `pip install numpy`, which needs a `!`."""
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
    starts = []
    above = ""
    for index, line in enumerate(lines):
        if _UNINDENTED.match(line) and not above.startswith("@"):
            starts.append(index)
        above = line
    return starts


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
    """Return the message for a syntax error, with its place, its line and the likely cure."""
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
