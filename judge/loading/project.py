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
    def __init__(
        self, files: dict[str, bytes], entries: list[str], given: frozenset[str] = frozenset()
    ) -> None:
        self.files, self.entries, self.given = files, entries, given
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
        address = tuple(part.replace(".", "_") for part in (module_stem(path) or path).split("/"))
        address = address[:-1] if address[-1] == "__init__" else address
        while address in self.paths:
            address = (*address[:-1], f"{''.join(address[-1:])}_")
        self.paths[address], self.addresses[path] = path, address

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
                source, why = Source(path, None, ""), getattr(error, "text", TOO_COMPLEX)
                unread = broken_statement(source, self.text(path), 0, Kind.UNREADABLE, why, ())
                self._statements[path] = [unread]
            # `%run` runs a file as a program, with all that stands under its main guard.
            for script in self._scripts.get(path, ()):
                for each in self.statements(script):
                    each.is_guarded = not each.is_run and each.kind is not Kind.SPARE
        return self._statements[path]

    def _parsed(self, path: str) -> list[Statement]:
        parsed = ParsedFile(self.pieces(path), self.entries)
        if parsed.has_shell:
            self.with_shell.add(path)
        for name, pieces in parsed.written.items():
            file = PurePosixPath(name)
            if file.is_absolute() or ".." in file.parts:
                file = PurePosixPath(file.name)
            written = str(PurePosixPath(path).parent / file)
            if written not in self.addresses:
                self._pieces[written] = pieces
                self._register(written)
        others = [other for other in self.addresses if other != path]
        scripts = (script_among(others, wanted) for wanted in parsed.scripts)
        self._scripts[path] = [script for script in scripts if script]
        if path not in self.files and not any(path in each for each in self._scripts.values()):
            # A written module shares its notebook's source, but is imported and not run.
            for statement in parsed.statements:
                statement.is_run = statement.is_imported
        return parsed.statements

    def helpers(self, path: str) -> list[str]:
        """Return the other files that an import in this one may mean, and its packages."""
        modules = [module for each in self.statements(path) for module in each.names.modules]
        if len(self.paths) == 1:
            return []
        text = self.text(path)
        words = {
            *re.findall(r"\w+", text if _IMPORTING_BY_TEXT.search(text) else " ".join(modules))
        }
        own = self.addresses[path]
        return [
            other
            for address, other in self.paths.items()
            if other in self._scripts.get(path, ())
            or (other != path and (address == own[: len(address)] or address[-1] in words))
        ]

    def with_helpers(self, paths: list[str]) -> list[str]:
        found = list(dict.fromkeys(paths))
        for path in found:
            found += [other for other in self.helpers(path) if other not in found]
        return found
