"""Hold the files of a submission, and parse each only if it may be needed."""

import re
from pathlib import PurePosixPath

from judge.loading.cells import Piece, pieces_of
from judge.loading.file_kinds import module_stem
from judge.loading.magics import script_among
from judge.loading.parsing import ParsedFile
from judge.loading.program import TOO_COMPLEX, Address, Kind, Source, Unloadable
from judge.loading.statement import Statement, broken_statement

_IMPORTING_BY_TEXT = re.compile(r"\b(?:import_module|__import__|exec)\b")


class Project:
    """Hold the files of a submission, with the module that each one is and what it imports."""

    def __init__(
        self, files: dict[str, bytes], entries: list[str], given: frozenset[str] = frozenset()
    ) -> None:
        self.files = files
        self.entries = entries
        self.given = given
        """The files that are just as the problem gave them."""
        self.with_shell: set[str] = set()
        """Those of the parsed files that were written for IPython."""
        self.paths: dict[Address, str] = {}
        self.addresses: dict[str, Address] = {}
        self._pieces: dict[str, list[Piece]] = {}
        self._statements: dict[str, list[Statement]] = {}
        self._scripts: dict[str, list[str]] = {}
        """The other files that each one runs with `%run`."""
        # An import means the .py file, where a notebook has the same name.
        for path in sorted(files, key=lambda path: not path.endswith(".py")):
            self._register(path)

    def _register(self, path: str) -> None:
        """Give the file an address that no other file has."""
        address = tuple(part.replace(".", "_") for part in (module_stem(path) or path).split("/"))
        if address[-1] == "__init__":
            address = address[:-1]
        while address in self.paths:
            address = (*address[:-1], f"{''.join(address[-1:])}_")
        self.paths[address] = path
        self.addresses[path] = address

    def module_name(self, path: str) -> str | None:
        """Return the last part of the file's address. An `__init__.py` at the top has none."""
        address = self.addresses[path]
        return address[-1] if address else None

    def pieces(self, path: str) -> list[Piece]:
        """Return a file's pieces, or raise `Unloadable` if it cannot be split into any."""
        if path not in self._pieces:
            try:
                self._pieces[path] = pieces_of(path, self.files[path])
            except RecursionError:
                raise Unloadable(TOO_COMPLEX) from None
        return self._pieces[path]

    def use_pieces(self, path: str, pieces: list[Piece]) -> None:
        """Take these in place of the file's own pieces. It must not have been parsed yet."""
        self._pieces[path] = pieces

    def text(self, path: str) -> str:
        """Return a file's code, or "" if it cannot be read."""
        try:
            return "\n".join(piece.text for piece in self.pieces(path))
        except Unloadable:
            return ""

    def statements(self, path: str) -> list[Statement]:
        """Return a file's statements, or the one that stands for a file that cannot be read."""
        if path not in self._statements:
            try:
                self._statements[path] = self._parsed(path)
            except (Unloadable, RecursionError, MemoryError) as error:
                source = Source(path, None, "")
                why = getattr(error, "text", TOO_COMPLEX)
                unread = broken_statement(source, self.text(path), 0, Kind.UNREADABLE, why, ())
                self._statements[path] = [unread]
            # `%run` runs a file as a program, with all that stands under its main guard.
            for script in self._scripts.get(path, ()):
                for each in self.statements(script):
                    each.is_guarded = not each.is_run and each.kind is not Kind.SPARE
        return self._statements[path]

    def is_unreadable(self, path: str) -> bool:
        """Return whether nothing of the file can be read as Python."""
        statements = self.statements(path)
        return bool(statements) and statements[0].kind is Kind.UNREADABLE

    def require_readable(self, path: str) -> None:
        """Raise `Unloadable`, with the reason, if nothing of the file can be read as Python."""
        if self.is_unreadable(path):
            raise Unloadable(self.statements(path)[0].error or TOO_COMPLEX)

    def _parsed(self, path: str) -> list[Statement]:
        """Parse a file, and take note of the files that it writes and runs."""
        parsed = ParsedFile(self.pieces(path), self.entries)
        if parsed.has_shell:
            self.with_shell.add(path)
        for name, pieces in parsed.written.items():
            self._add_written(PurePosixPath(path).parent, PurePosixPath(name), pieces)
        others = [other for other in self.addresses if other != path]
        scripts = (script_among(others, wanted) for wanted in parsed.scripts)
        self._scripts[path] = [script for script in scripts if script]
        if path not in self.files and not any(path in each for each in self._scripts.values()):
            # A written module shares its notebook's source, but is imported and not run.
            for statement in parsed.statements:
                statement.is_run = statement.is_imported
        return parsed.statements

    def _add_written(self, folder: PurePosixPath, file: PurePosixPath, pieces: list[Piece]) -> None:
        """Add a file that `%%writefile` would write, unless the submission has it already."""
        if file.is_absolute() or ".." in file.parts:
            file = PurePosixPath(file.name)
        path = str(folder / file)
        if path not in self.addresses:
            self._pieces[path] = pieces
            self._register(path)

    def not_imported(self, paths: list[str]) -> list[str]:
        """Return those of the files that no other of them imports."""
        imported = {other for path in paths for other in self.helpers(path)}
        return [path for path in paths if path not in imported]

    def helpers(self, path: str) -> list[str]:
        """Return the other files that an import in this one may mean, and its packages."""
        # Parsing comes before the count of files, since `%%writefile` may add one.
        modules = [module for each in self.statements(path) for module in each.names.modules]
        if len(self.paths) == 1:
            return []
        text = self.text(path)
        if _IMPORTING_BY_TEXT.search(text):
            # Any word of the file may then be the name of a module.
            words = set(re.findall(r"\w+", text))
        else:
            words = set(re.findall(r"\w+", " ".join(modules)))
        own = self.addresses[path]
        return [
            other
            for address, other in self.paths.items()
            if other in self._scripts.get(path, ())
            or (other != path and (address == own[: len(address)] or address[-1] in words))
        ]

    def with_helpers(self, paths: list[str]) -> list[str]:
        """Return the paths, and after them all that they import, directly or through others."""
        found = list(dict.fromkeys(paths))
        # The loop also goes through what it adds.
        for path in found:
            found += [other for other in self.helpers(path) if other not in found]
        return found
