"""Write the lines with which a plain script loads a student's solution, without its demo code."""

import ast
import inspect
import itertools
import re
import textwrap
import warnings
from collections.abc import Collection
from pathlib import Path

from judge.errors import Rejected
from judge.language import Text
from judge.loading.prepare import statements_of
from judge.loading.program import SCRIPT, Kind, Need
from judge.loading.project import Project
from judge.loading.statement import Statement
from judge.loading.submission import SubmissionFiles
from judge.problem import Case, Problem
from judge.running.loads import Load
from judge.running.parsing import request_for

_LOAD = """\
import ast


def load(path, package, left_out):
    with open(path, "rb") as file:
        code = ast.parse(file.read(), path)
    code.body = [s for s in code.body if ast.unparse(s).splitlines()[0] not in left_out]
    names = {"__name__": "builtins", "__file__": path, "__package__": package}
    exec(compile(code, path, "exec"), names)
    return names

"""
_HANDLER = "except Exception:\n    __import__('traceback').print_exc()"
_NEEDS_SHELL = re.compile(r"\bget_ipython\(\)|(?<![\w.])(?<!def )display\(|\b__IPYTHON__\b")


def loading_lines(
    submission: SubmissionFiles, path: Path, problem: Problem, load: Load, lang: str
) -> tuple[list[str], list[str]]:
    """Return the lines for the script's top, and those that name the entries inside a function.

    Named at the top, they would make a script saved in the student's folder a second solution.
    Call it only for a submission that has loaded in the sandbox, since it parses it here.
    """
    warnings.simplefilter("ignore", SyntaxWarning)
    program, statements = statements_of(request_for(submission, problem))
    # A statement that failed stays in if the solution needs it, for then it is the thing to debug.
    faulty = {
        *load.failures,
        *(n for n in load.refusals if statements[n].kind is Kind.IMPORT),
    }
    skippable = {
        n for n in faulty if program.statements[n].need < Need.MAKES or not statements[n].code
    }
    skipped = load.plan.left_out | load.overruled | skippable
    kept = {s for n, s in enumerate(statements) if n not in skipped and s.kind is not Kind.SPARE}
    failed = {statements[number] for number in load.failures if problem.runs_all}
    paths = Project(submission.files, []).paths
    entry_locations: dict[str, list[str]] = {}
    for entry, address in load.plan.entry_locations.items():
        written = "/".join(address) + ".py"
        entry_locations.setdefault(paths.get(address, written), []).append(entry)
    path = path.resolve()
    root = path.parent if submission.main else path
    files = dict.fromkeys(each.source.file for each in statements)
    top: list[str] = []
    naming: list[str] = []
    if len(files) > 1:
        # Python imports from inside a zip too.
        folders = (parent for file in files for parent in (root / file).parents)
        inside = [str(folder) for folder in dict.fromkeys(folders) if folder.is_relative_to(root)]
        top += ["import sys", f"sys.path += {inside}"]
    for home, entries in entry_locations.items():
        file = root / home if root.is_dir() else path
        own = [each for each in statements if each.source.file == home]
        # Under `run: all` the steps see every global, which only a copy gives them.
        data = None if problem.runs_all else submission.files.get(home)
        left_out = _left_out(own, kept, file, data)
        if left_out is None:
            remark = Text("A copy of your solution. Make this script again after you change it.")
            top.append(f"# {remark.say(lang)}")
            top += _copies([each for each in own or statements if each in kept], failed)
        else:
            name = f"_solution{len(naming) or ''}"
            package = ".".join(Path(home).parent.parts)
            top += [_LOAD, f"{name} = load({str(file)!r}, {package!r}, left_out={left_out})"]
            naming += (f"{e} = {name}[{e!r}]" for e in entries if e in (load.entries or entries))
    return top, naming


def notebook_lines(
    submission: SubmissionFiles,
    problem: Problem,
    load: Load,
    at_place: dict[str, list[str]],
    last: str,
) -> list[str]:
    """Return an imported notebook's cells up to the place `last`, with `at_place` between them."""
    warnings.simplefilter("ignore", SyntaxWarning)
    program, statements = statements_of(request_for(submission, problem))
    own = [
        (number, each)
        for number, each in enumerate(statements)
        if each.is_run and program.addresses[each.source.file] == program.top
    ]
    places = {program.statements[number].place: number for number, _ in own}
    lines: list[str] = []
    waiting = dict(at_place)
    before = [pair for pair in own if pair[0] <= places.get(last, len(statements))]
    # Outside any cell, each statement stands alone.
    for _, pairs in itertools.groupby(before, lambda pair: pair[1].cell or -1 - pair[0]):
        cell = dict(pairs)
        code = _copies([each for n, each in cell.items() if not program.statements[n].place])
        if code and not load.failures.keys().isdisjoint(cell):
            code = [carrying_on(code)]
        lines += ["", *filter(None, [problem.before_each_cell]), *code]
        for name, number in places.items():
            if name and number in cell:
                lines += waiting.pop(name, [])
    if last not in places:
        for name in itertools.takewhile(lambda name: name != last, list(waiting)):
            lines += waiting[name]
        lines += waiting.get(last, [])
    return lines


def carrying_on(lines: list[str]) -> str:
    """Return code that runs the lines, and shows an exception without stopping at it."""
    code = ast.unparse(ast.Try(ast.parse("\n".join(lines)).body or [ast.Pass()], [], [], []))
    return f"{code}\n{_HANDLER}"


def _copies(statements: list[Statement], failed: Collection[Statement] = ()) -> list[str]:
    """Return the statements' code. One that failed shows its traceback, and lets the rest run."""
    lines = []
    for _, cell in itertools.groupby(statements, lambda each: each.cell):
        is_captured = False
        for each in cell:
            code = _as_plain_python(each)
            is_captured = is_captured or "get_ipython().begin_capture(" in code
            if each in failed:
                code = f"try:\n{textwrap.indent(code, '    ')}\n{_HANDLER}"
            lines.append(code)
        if is_captured:
            lines.append("get_ipython().end_cell()")
    if any(map(_NEEDS_SHELL.search, lines)):
        return ["from judge.sandbox.inside.notebook.shell import Shell", "Shell(globals())", *lines]
    return lines


def _as_plain_python(statement: Statement) -> str:
    code = ast.unparse(statement.node)
    if code == "from IPython import get_ipython":
        return "pass"
    if statement.kind is Kind.IMPORT and statement.implied:
        return ast.unparse(statement.implied[0])
    if statement.code and statement.code.co_flags & inspect.CO_COROUTINE:
        code = f"get_ipython().run_code({code!r})"
    if statement.is_result and statement.implied:
        return f"get_ipython().keep_result(({code}), {statement.cell})"
    return code


def given_lines(problem: Problem, lang: str) -> list[str]:
    """Return the lines that stand for the problem's `files` and `helpers`."""
    lines = []
    if problem.given:
        remark = Text('Run this where "judge start" put the problem\'s files.')
        lines += [f"# {remark.say(lang)}", "import sys", "sys.path.append('.')"]
    if problem.helpers:
        name = problem.helpers.file.stem
        lines += [
            "import sys, types",
            f"sys.modules[{name!r}] = types.ModuleType({name!r})",
            f"exec({problem.helpers.source!r}, vars(sys.modules[{name!r}]))",
            f"from {name} import *",
        ]
    return lines


def script_lines(
    submission: SubmissionFiles, path: Path, problem: Problem, case: Case, lang: str
) -> list[str]:
    """Return the lines that run the student's program on a case's input."""
    program, statements = statements_of(request_for(submission, problem))
    if program.script is None:
        raise Rejected(Text.from_plain(program.absences[SCRIPT]))
    [main] = (file for file, address in program.addresses.items() if address == program.script)
    file = path.resolve() / main if path.is_dir() else path.resolve()
    lines = [
        "import io, runpy, sys",
        f"sys.stdin = io.TextIOWrapper(io.BytesIO({str(case.stdin).encode()!r}), 'utf-8')",
        f"sys.path.insert(0, {str(file if file.suffix == '.zip' else file.parent)!r})",
        f"print({Text('It should print:').say(lang)!r}, {case.steps[0].expected!r}, sep='\\n')",
        f"print({Text('Your code printed:').say(lang)!r})",
    ]
    if file.suffix == ".py":
        return [*lines, f"runpy.run_path({str(file)!r}, run_name='__main__')"]
    remark = Text("A copy of your solution. Make this script again after you change it.")
    own = [each for each in statements if each.source.file == main and each.is_run]
    return [*lines, f"# {remark.say(lang)}", *_copies(own)]


def _left_out(
    statements: list[Statement], kept: set[Statement], file: Path, data: bytes | None
) -> list[str] | None:
    """Return the first line of each statement to skip, so that the script survives an edit.

    None if the solution is not whole statements of a Python file that a debugger could open.
    """
    if not file.is_file() or file.read_bytes() != data or any(s.source.cell for s in statements):
        return None
    if re.search(rb"(?m)^(\w+ = )?get_ipython\(\)", data):
        return None
    try:
        tree = ast.parse(file.read_bytes())
    except SyntaxError:
        return None
    heads: dict[str, bool] = {}
    waiting = [each for each in reversed(statements) if each.kind is not Kind.SPARE]
    for node in tree.body:
        inside, end = [], (node.end_lineno or 0, node.end_col_offset or 0)
        while waiting and (waiting[-1].node.lineno, waiting[-1].node.col_offset) < end:
            inside.append(waiting.pop())
        runs = [each in kept for each in inside]
        if any(runs) and (not all(runs) or any(each.is_guarded for each in inside)):
            return None
        if heads.setdefault(ast.unparse(node).splitlines()[0], all(runs)) != all(runs):
            return None
    return [head for head, is_run in heads.items() if not is_run]
