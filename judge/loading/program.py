"""Define the form in which a child loads a submission."""

import marshal
from enum import IntEnum
from types import CodeType
from typing import Any, NamedTuple

from judge.language import Text
from judge.language.places import line_place

TOO_COMPLEX = Text(
    "The code is too large or too deeply nested for Python to read. "
    "Remove pasted data and break up very long expressions."
)
DEFAULT = "__default__"
"""The function through which a lenient definition computes its default arguments."""
LOOP, USE = "__loop__", "__use__"
"""The hooks through which watched code passes what it loops over, and what it calls."""
PLACE = "__place__"
"""A top-level call of this, with a name, marks where a notebook's tests of that name run."""
LOOPS = "loops"
"""The name under which a problem forbids loops."""
SCRIPT = "__main__"
"""Stands among the entries for the file to run as a script."""

Address = tuple[str, ...]
"""A module's folders and name."""

PlainText = list[Any]
"""A `Text` on its way out of a child."""


class Unloadable(Exception):
    """Signal that the submission cannot be graded. The text gives the cause and the cure."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class Source(NamedTuple):
    """Hold a Python file, or one cell of a notebook."""

    file: str
    cell: int | None
    text: str

    @property
    def label(self) -> str:
        """Return the file name that this source's compiled code carries."""
        if self.cell is None:
            return self.file
        return f"{self.file} [{self.cell}]"

    def line(self, number: int) -> str:
        """Return a line as a message shows it, or "" if there is none of that number."""
        return "".join(self.text.split("\n")[number - 1 : number]).strip()[:200]

    def place(self, line: int) -> Text:
        """Return the words that tell a student where a line is."""
        return line_place(self.file, self.cell, line)


class Kind(IntEnum):
    """Say what sort of statement one is. An action is any that neither defines nor imports."""

    ACTION = 0
    DEFINITION = 1
    IMPORT = 2
    SPARE = 3
    """An import of a `try`, made ahead so that a refused one before it does not cost it."""
    BROKEN = 4
    """A cell with a syntax error."""
    UNREADABLE = 5
    """A whole file that cannot be read as Python."""


class Need(IntEnum):
    """Say what a statement has to do with the solution, as far as names tell."""

    NONE = 0
    FREE = 1
    """The solution does not need it, but it takes no time or memory and rests on no demo."""
    TOUCHES = 2
    """It may change what the solution uses, so leaving it out could mend a wrong solution."""
    MAKES = 3
    """It gives a name that the solution uses, or changes what such a name holds."""


class Compiled(NamedTuple):
    """Hold a top-level statement in the form that a child runs."""

    number: int
    kind: int
    code: CodeType | None
    lenient: CodeType | None
    """A definition that evaluates no annotation, for when the true one fails."""
    binds: tuple[str, ...]
    builtins: tuple[str, ...]
    """The built-in functions that the functions which it defines call."""
    cell: int
    """Its cell's count when the notebook is run from the top, or 0 if it is in no known cell."""
    breaks_cell: bool
    """Whether IPython would run nothing of its cell, because of this statement's error."""


class File(NamedTuple):
    """Hold a file in the form that a child imports."""

    path: str
    folder: Address
    has_cells: bool
    has_shell: bool
    """Whether it was written for IPython. A script that an editor divides into cells was not."""
    defines: frozenset[str]
    words: frozenset[str]
    """Every name, attribute and word in its code."""
    statements: list[Compiled]


class Code(NamedTuple):
    """Hold all the files of a program, in the form that a child runs."""

    files: dict[Address, File]
    folders: dict[Address, None]
    texts: dict[str, str]
    """The text of each source, by its label."""
    assigned: frozenset[str]
    """The names that the files' actions bind."""


def pack_code(code: Code) -> bytes:
    """Return the code as bytes. marshal takes code objects and plain tuples, but no named ones."""
    files = {}
    for address, file in code.files.items():
        *fields, statements = file
        files[address] = (*fields, list(map(tuple, statements)))
    return marshal.dumps((files, *code[1:]))


def unpack_code(packed: bytes) -> Code:
    """Return the code that `pack_code` packed."""
    plain_files, *rest = marshal.loads(packed)
    files = {}
    for address, (*fields, statements) in plain_files.items():
        files[address] = File._make((*fields, list(map(Compiled._make, statements))))
    return Code(files, *rest)


class LoadPlan(NamedTuple):
    """Describe one way to load a program."""

    entry_locations: dict[str, Address]
    """The module to take each entry from."""
    left_out: frozenset[int]
    as_python: bool
    """Whether to load just as Python would, with nothing overruled for the student's sake."""
    main: Address | None = None
    """The file that runs under the name `__main__`. The steps see all its globals."""
    as_jupyter: bool = False
    """Whether an exception ends its cell, and no statement is mended or tried again."""
    shifts_own_seeds: bool = False
    """Whether a seed that the code sets itself moves with the sandbox's."""


class Outline(NamedTuple):
    """Describe a top-level statement, for the judge to explain it."""

    source: int
    first: int
    last: int
    kind: Kind
    is_demo: bool
    is_imported: bool
    """Whether a plain import runs the statement."""
    is_run: bool
    """Whether running its file as a script, or its notebook from the top, runs it."""
    need: Need
    is_inert: bool
    """Whether it only defines, imports or writes a value out, and so takes no time or memory."""
    place: str | None
    """The name of the tests that run where it stands."""
    sets: tuple[str, ...]
    """The names that it binds, and after a dot, the attributes of the solution that it sets."""
    imports: tuple[str, ...]
    """The names that it binds by importing."""
    error: PlainText | None

    @property
    def is_spare(self) -> bool:
        """Return whether it may take time or memory, though the solution does not need it."""
        return self.need < Need.MAKES and not self.is_inert


class Request(NamedTuple):
    """Hold what a program is made from."""

    files: dict[str, bytes]
    entries: list[str]
    main: str | None = None
    """The file that the student named."""
    given: frozenset[str] = frozenset()
    """The files that are just as the problem gave them."""
    runs_all: bool = False
    is_watched: bool = False
    attributes: frozenset[str] | None = None
    """Those that the steps name, if the steps show all that the cases use."""
    tool: str | None = None
    """The tool by whose rules a notebook is prepared, if it is nbgrader or Otter."""
    starter: bytes = b""
    """The notebook that students began from."""
    places: frozenset[str] = frozenset()
    test_words: frozenset[str] = frozenset()
    """The words of the steps that import something, which may be one of the files."""


class DemoGlobal(NamedTuple):
    """Name a line of the solution that reads a global which the rest of the file uses too."""

    source: int
    line: int
    is_tried: bool
    """Whether the global takes part in a trial of the solution."""


class OwnNames(NamedTuple):
    """Hold the names by which a step can reach what the submission made."""

    globals: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()


class Program(NamedTuple):
    """Hold a parsed submission: its code for a child, and what the judge knows about it."""

    code: bytes
    """A packed `Code`. Only a child opens it."""
    sources: list[Source]
    statements: list[Outline]
    addresses: dict[str, Address]
    script: Address | None
    """The file to run as a script, if the problem asks for one."""
    top: Address | None
    """The file to run from the top, if the problem has `run: all`."""
    entry_locations: dict[str, Address]
    importers: dict[str, Address]
    """For an entry that one other file imports, and may set up, that file."""
    absences: dict[str, PlainText]
    """The likely reason, should an entry that nothing plainly defines turn out to be missing."""
    libraries: list[str]
    own_names: OwnNames
    demo_globals: dict[str, DemoGlobal]
    notes: list[PlainText]
