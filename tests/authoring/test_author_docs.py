import re
import shlex
from pathlib import Path

import pytest

from judge.authoring.workspace import FOLDERS
from judge.grading.checkers import CHECKER_LIMITS
from judge.problem import bundle, cases, datafiles, faults, keys, yamltree

BLOCK = re.compile(r"(?:([Ww]rite|Add to)\s`([^`]+)`:\s+)?```(\w+)\n(.*?)```", re.DOTALL)
COMMAND = re.compile(r"^\$ (.*?)(?:  # exits with (\d))?\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


@pytest.fixture
def page(root):
    return lambda name: (root / "docs" / name).read_text("utf-8")


@pytest.fixture
def follow(judge, write):
    """Write the files that a page gives and run its commands. `...` stands for any output."""

    def run(command, status, shown):
        program, *arguments = shlex.split(command)
        if program == "rm":
            for pattern in arguments:
                assert [path.unlink() for path in Path().glob(pattern)]
            return ""
        done = judge(*arguments)
        assert (program, done.status) == ("judge", int(status or 0)), done.text
        pattern = ".*".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, done.text, re.DOTALL), done.text
        return done.text

    def through(text):
        printed = []
        for verb, name, kind, body in BLOCK.findall(text):
            if kind == "console":
                printed += [run(*command) for command in COMMAND.findall(body)]
            else:
                write(name, (Path(name).read_bytes() if verb == "Add to" else b"") + body.encode())
        return printed

    return through


def test_the_tutorial_works_as_printed_in_under_40_lines_of_yaml(page, follow):
    tutorial = page("instructors.md")
    printed = follow(tutorial)
    typed = [body for _, _, kind, body in BLOCK.findall(tutorial) if kind == "yaml"]
    assert "".join(typed).count("\n") < 40
    (pasted,) = (body for body in typed if "not manhattan" in body)
    assert pasted in "".join(printed)
    assert (
        "This looks like a known mistake: Manhattan distance in place of Euclidean" in printed[-1]
    )
    assert "40 / 50" in printed[-1]


@pytest.mark.parametrize(("value", "status"), [("np.sort(x)[len(x) // 2]", 0), ("x.max()", 1)])
def test_the_references_example_accepts_every_right_answer(
    page, follow, judge, write, value, status
):
    follow(page("format.md"))
    source = Path("median/reference.py").read_text().replace("np.median(x)", value)
    done = judge("check", write("mine.py", source), "--problem", "median", "--case", "between")
    assert done.status == status


def test_the_reference_has_every_key_and_no_other(page):
    def listed(heading):
        section = page("format.md").split(f"\n## {heading}\n")[1].split("\n## ")[0]
        return set(re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE))

    assert listed("problem.yaml") == {*keys.PROBLEM_KEYS, *keys.LIMIT_KEYS}
    assert listed("Cases") == set(keys.CASE_KEYS)
    assert listed("Steps") == set(keys.STEP_KEYS)
    assert listed("audit.yaml") == set(keys.EQUIVALENT_KEYS)
    for folder, verdict in FOLDERS.items():
        assert f"| `{folder}` | `{verdict}` |" in page("format.md")


@pytest.mark.parametrize(
    "limit",
    [
        f"{yamltree.MAX_BYTES >> 20} MB, {yamltree.MAX_DEPTH} levels and {yamltree.MAX_VALUES:,} ",
        f"{cases.MAX_STEP_CHARACTERS:,} characters",
        f"{datafiles.MAX_BYTES >> 20} MB, unpacked",
        f"{bundle.MAX_MB} MB and {bundle.MAX_FILES:,} files",
        f"{CHECKER_LIMITS.time_ms} ms and {CHECKER_LIMITS.memory_mb} MB",
        f"{faults.MOST_LISTED} |",
    ],
)
def test_the_reference_states_the_limits_that_hold(page, limit):
    assert f"| {limit}" in page("format.md").split("\n## Limits\n")[1]
