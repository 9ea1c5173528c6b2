"""Write the lines with which a plain script loads a student's solution, without its demo code."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from judge.errors import Rejected
from judge.language import Text
from judge.loading.prepare import statements_of
from judge.loading.program import SCRIPT, Kind, Need, Program
from judge.loading.project import Project
from judge.loading.statement import Statement
from judge.loading.submission import SubmissionFiles
from judge.problem import Case, Problem
from judge.running.loads import Load
from judge.running.parsing import request_for
from judge.student.repro_copies import copied_lines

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


def loading_lines(
    submission: SubmissionFiles, path: Path, problem: Problem, load: Load, lang: str
) -> tuple[list[str], list[str]]:
    """Return the lines for the script's top, and those that name the entries inside a function.

    Named at the top, they would make a script saved in the student's folder a second solution.
    Call it only for a submission that has loaded in the sandbox, since it parses it here.
    """
    warnings.simplefilter("ignore", SyntaxWarning)
    program, statements = statements_of(request_for(submission, problem))
    kept = _kept(program, statements, load)
    path = path.resolve()
    root = path.parent if submission.main else path
    top = _search_path_lines(root, statements)
    naming: list[str] = []
    for location, entries in _entries_by_file(submission, load).items():
        file = root / location if root.is_dir() else path
        own = [each for each in statements if each.source.file == location]
        left_out = None
        # Under `run: all` the steps see every global, which only a copy gives them.
        if not problem.runs_all:
            left_out = _left_out(own, kept, file, submission.files.get(location))
        if left_out is None:
            copied = [each for each in own or statements if each in kept]
            top += [_copy_remark(lang), *copied_lines(copied, _failed(statements, problem, load))]
        else:
            name = f"_solution{len(naming) or ''}"
            package = ".".join(Path(location).parent.parts)
            top += [_LOAD, f"{name} = load({str(file)!r}, {package!r}, left_out={left_out})"]
            naming += _naming_lines(name, entries, load)
    return top, naming


def _kept(program: Program, statements: list[Statement], load: Load) -> set[Statement]:
    """Return the statements that the script is to run."""
    skipped = set(load.plan.left_out | load.overruled)
    refused = [number for number in load.refusals if statements[number].kind is Kind.IMPORT]
    for number in (*load.failures, *refused):
        # One that failed stays in if the solution needs it, for then it is the thing to debug.
        if program.statements[number].need < Need.MAKES or not statements[number].code:
            skipped.add(number)
    return {
        statement
        for number, statement in enumerate(statements)
        if number not in skipped and statement.kind is not Kind.SPARE
    }


def _failed(statements: list[Statement], problem: Problem, load: Load) -> set[Statement]:
    """Return the statements whose error the script is to show, and then go on."""
    if not problem.runs_all:
        return set()
    return {statements[number] for number in load.failures}


def _search_path_lines(root: Path, statements: list[Statement]) -> list[str]:
    """Return the lines that let a submission's files import one another."""
    files = dict.fromkeys(each.source.file for each in statements)
    if len(files) <= 1:
        return []
    # Python imports from inside a zip too.
    folders = (parent for file in files for parent in (root / file).parents)
    inside = [str(folder) for folder in dict.fromkeys(folders) if folder.is_relative_to(root)]
    return ["import sys", f"sys.path += {inside}"]


def _entries_by_file(submission: SubmissionFiles, load: Load) -> dict[str, list[str]]:
    paths = Project(submission.files, []).paths
    found: dict[str, list[str]] = {}
    for entry, address in load.plan.entry_locations.items():
        # A module that `%%writefile` writes is not among the submission's files.
        written = "/".join(address) + ".py"
        found.setdefault(paths.get(address, written), []).append(entry)
    return found


def _naming_lines(namespace: str, entries: list[str], load: Load) -> list[str]:
    """Return the lines that take each entry that exists out of the loaded file's globals."""
    existing = load.entries or entries
    return [f"{entry} = {namespace}[{entry!r}]" for entry in entries if entry in existing]


def _copy_remark(lang: str) -> str:
    remark = Text("A copy of your solution. Make this script again after you change it.")
    return f"# {remark.say(lang)}"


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
    file = path.resolve()
    if path.is_dir():
        file /= main
    search_path = file if file.suffix == ".zip" else file.parent
    lines = [
        "import io, runpy, sys",
        f"sys.stdin = io.TextIOWrapper(io.BytesIO({str(case.stdin).encode()!r}), 'utf-8')",
        f"sys.path.insert(0, {str(search_path)!r})",
        f"print({Text('It should print:').say(lang)!r}, {case.steps[0].expected!r}, sep='\\n')",
        f"print({Text('Your code printed:').say(lang)!r})",
    ]
    if file.suffix == ".py":
        return [*lines, f"runpy.run_path({str(file)!r}, run_name='__main__')"]
    own = [each for each in statements if each.source.file == main and each.is_run]
    return [*lines, _copy_remark(lang), *copied_lines(own)]


def _left_out(
    statements: list[Statement], kept: set[Statement], file: Path, data: bytes | None
) -> list[str] | None:
    """Return the first line of each statement to skip, so that the script survives an edit.

    Return None unless the solution is whole statements of a Python file that a debugger can open.
    """
    tree = _plain_tree(file, data)
    if tree is None or any(each.source.cell for each in statements):
        return None
    is_run_by_first_line: dict[str, bool] = {}
    for node, inside in _statements_by_node(tree, statements):
        is_run = kept.issuperset(inside)
        is_whole = is_run and not any(each.is_guarded for each in inside)
        if not is_whole and not kept.isdisjoint(inside):
            return None
        first_line = ast.unparse(node).splitlines()[0]
        # The script cannot tell apart two statements that begin alike.
        if is_run_by_first_line.setdefault(first_line, is_run) != is_run:
            return None
    return [line for line, is_run in is_run_by_first_line.items() if not is_run]


def _plain_tree(file: Path, data: bytes | None) -> ast.Module | None:
    """Parse the file, if it holds just the graded data and that is Python without IPython."""
    if not file.is_file() or file.read_bytes() != data:
        return None
    if re.search(rb"(?m)^(\w+ = )?get_ipython\(\)", data):
        return None
    try:
        return ast.parse(data)
    except SyntaxError:
        return None


def _statements_by_node(
    tree: ast.Module, statements: list[Statement]
) -> Iterator[tuple[ast.stmt, list[Statement]]]:
    """Yield each top-level node with the statements that the judge made of it."""
    waiting = [each for each in reversed(statements) if each.kind is not Kind.SPARE]
    for node in tree.body:
        end = (node.end_lineno or 0, node.end_col_offset or 0)
        inside = []
        while waiting and (waiting[-1].node.lineno, waiting[-1].node.col_offset) < end:
            inside.append(waiting.pop())
        yield node, inside
