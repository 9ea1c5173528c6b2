"""Parse pieces of source into top-level statements, with IPython's magics set aside."""

import ast
import re
from bisect import bisect_right

from judge.language import Text
from judge.loading.cells import Piece, cell_starts
from judge.loading.magics import without_magics
from judge.loading.names import IMPORTS
from judge.loading.program import Kind, Source, Unloadable
from judge.loading.python_words import syntax_cause
from judge.loading.statement import POSTPONED, Statement, broken_statement, statement_of

_MOST_BROKEN = 100
_PYTHON_CELLS = ("time", "timeit", "capture", "prun", "writefile", "file")
_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)")
_MAIN_TESTS = ("__name__ == '__main__'", "'__main__' == __name__")
_UNINDENTED = re.compile(r"(?!(?:else|elif|except|finally)\b)[\w@]")


class ParsedFile:
    def __init__(self, pieces: list[Piece], entries: list[str]) -> None:
        """Parse the pieces. With several entries, a syntax error costs only its own statement."""
        self.statements: list[Statement] = []
        self.written: dict[str, list[Piece]] = {}
        """The files that `%%writefile` cells would write."""
        self.has_cells = any(piece.forgiving for piece in pieces)
        self._entries, self._by_question = entries, len(entries) > 1
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if self.has_cells else 0
        self._exported_cells: dict[Source, list[int]] = {}
        for piece in pieces:
            self._add_piece(piece)

    def _add_piece(self, piece: Piece) -> None:
        if not piece.forgiving or piece.seamless:
            self._add_cells(piece)
            return
        at, name = len(self.statements), ""
        if magic := _CELL_MAGIC.match(piece.text):
            name, words = magic[1], magic[2].split()
            file = "".join(words[-1:]).strip("'\"") if name.endswith("file") else None
            if name not in _PYTHON_CELLS or not (file is None or file.endswith(".py")):
                return
            offset = piece.offset + magic[0].count("\n") + 1
            piece = piece._replace(text=piece.text[magic.end() + 1 :], offset=offset)
            if file:
                earlier = self.written.get(file, []) if {"-a", "--append"} & {*words} else []
                self.written[file] = [*earlier, piece]
        # IPython takes the first line's indentation off every line that has it.
        if indented := re.match(r"(?:[ \t]*\n)*([ \t]+)[^\s#]", piece.text):
            piece = piece._replace(text=re.sub(f"(?m)^{indented[1]}", "", piece.text))
        self._add_cells(piece)
        for each in self.statements[at:] if name == "timeit" else ():
            each.is_guarded, each.is_run = True, False

    def _add_cells(self, piece: Piece) -> None:
        lines = piece.text.split("\n")
        starts = cell_starts(piece.text) if piece.seamless else [0, len(lines)]
        starts = sorted({*starts, *(_statement_starts(lines) if self._by_question else ())})
        begin = broken = 0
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
            text, broken = syntax_message(piece.source, error), broken + 1
            if not (piece.forgiving or self._by_question) or broken > _MOST_BROKEN:
                raise Unloadable(text)
            cell, offset = "\n".join(lines[starts[end] : starts[end + 1]]), starts[end]
            self.statements.append(
                broken_statement(
                    piece.source, cell, piece.offset + offset, Kind.BROKEN, text, self._entries
                )
            )
            begin = end + 1

    def _add_lines(self, piece: Piece, lines: list[str], start: int) -> None:
        text = "\n" * (piece.offset + start) + "\n".join(lines) + "\n"
        try:
            tree = ast.parse(text, piece.source.label)
        except ValueError as error:
            raise SyntaxError(str(error), (None, piece.offset + start + 1, 0, None)) from None
        except SyntaxError:
            tree = ast.parse(without_magics(text), piece.source.label)
        for node in tree.body:
            self._add_statement(piece.source, node)

    def _add_statement(self, source: Source, node: ast.stmt) -> None:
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
                self.statements.append(statement_of(source, single, self._flags))
        elif cell := _exported_cell(node):
            if source not in self._exported_cells:
                lines = enumerate(source.text.split("\n"))
                self._exported_cells[source] = [n for n, x in lines if re.match(r"# In ?\[", x)]
            number = bisect_right(self._exported_cells[source], node.lineno) or node.lineno
            self._add_piece(Piece(Source(source.file, number, cell), cell, forgiving=True))
        elif not isinstance(node, ast.Pass) and not (at and _is_remark(node)):
            for inner in node.body[1:] if isinstance(node, ast.Try) else ():
                if isinstance(inner, IMPORTS):
                    self._add_statement(source, inner)
            for each in self.statements[at:]:
                each.kind, each.is_run = Kind.SPARE, False
            self.statements.append(statement_of(source, node, self._flags))


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _statement_starts(lines: list[str]) -> list[int]:
    """Return the indices of the lines that look like the start of a top-level statement."""
    pairs = enumerate(zip(["", *lines], lines, strict=False))
    return [n for n, (above, line) in pairs if _UNINDENTED.match(line) and above[:1] != "@"]


def _exported_cell(node: ast.stmt) -> str | None:
    """Return the text of the magic that a statement stands for, or None.

    Jupyter's export turns a magic into a call with strings.
    """
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(str(name)), ast.Constant(str(line)), ast.Constant(str(body))],
            )
        ) if name in _PYTHON_CELLS:
            return f"%%{name} {line}\n{body}"
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_line_magic"),
                [ast.Constant("time" | "run" as magic), ast.Constant(str(line))],
            )
        ):
            return f"%{magic!s} {line}"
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
