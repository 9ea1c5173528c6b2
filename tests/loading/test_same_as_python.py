"""The judge against a plain `import`, on generated programs."""

import json
import re
import subprocess
import sys

import pytest
from programs import MOVES, PREAMBLE, program
from sample_submissions import said

from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem

COUNT = 150
IMPORT_EACH = """
import contextlib, importlib, json, os, sys
import numpy
answers, loaded = [], set(sys.modules)
for folder in sys.argv[1:]:
    sys.path.insert(0, folder)
    with contextlib.redirect_stdout(None):
        answers.append(importlib.import_module("main").f(3))
    sys.path.pop(0)
    for name in set(sys.modules) - loaded:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(folder):
            del sys.modules[name]
print(json.dumps(answers))
"""


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """Each program's folder, and what Python makes `f(3)` give."""
    folders = [tmp_path_factory.mktemp("program") for _ in range(COUNT)]
    for seed, folder in enumerate(folders):
        for name, text in program(seed, calls_the_entry=seed % 3 == 0).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
    done = subprocess.run(
        [sys.executable, "-c", IMPORT_EACH, *folders], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return list(zip(folders, json.loads(done.stdout), strict=True))


def expecting(answer):
    step = f"steps: [{{run: f(3), equals: {answer}}}]"
    return f"- {{name: first, {step}}}\n- {{name: again, {step}}}\n"


@pytest.mark.parametrize("seed", range(COUNT))
def test_what_is_right_after_a_plain_import_is_accepted(check, make_problem, programs, seed):
    folder, answer = programs[seed]
    result = check(folder, make_problem(expecting(answer)))
    assert result.verdict == "AC", said(result) + (folder / "main.py").read_text()


def needs_the_whole_file(seed):
    return seed % 3 == 0 or "import fast" in program(seed, calls_the_entry=False)["main.py"]


@pytest.mark.parametrize("seed", [s for s in range(COUNT // 2) if not needs_the_whole_file(s)])
def test_demo_code_below_it_changes_nothing(check, make_problem, write, programs, seed):
    folder, answer = programs[seed]
    for name, text in program(seed, calls_the_entry=False).items():
        demo = "N = f(int(input()))\nT = f(1)\nimport pandas\npandas.plot()\nf = sum = 0.5\n"
        write(f"work/{name}", text + demo * (name == "main.py"))
    result = check(write("work/.keep", "").parent, make_problem(expecting(answer)))
    assert result.verdict == "AC", said(result) + (folder / "main.py").read_text()


def test_leaving_out_what_is_not_needed_changes_no_answer(sandbox, make_problem, programs):
    """Otherwise the first load could pass a solution that is wrong after a plain import."""
    evaluator = Evaluator(load_problem(make_problem(expecting(0))), sandbox)
    changed = []
    for seed, (folder, answer) in enumerate(programs):
        if not needs_the_whole_file(seed):
            solution = evaluator.load(read_submission(folder))
            if evaluator.run(solution, evaluator.problem.cases[0]).outcomes != (answer,):
                changed.append((folder / "main.py").read_text().removeprefix(PREAMBLE))
    assert changed == []


def test_the_programs_use_every_move_and_give_many_answers(programs):
    text = "".join((folder / "main.py").read_text() for folder, _ in programs)
    # Each move stands on lines of its own, and only its digits differ from program to program.
    text = re.sub(r"\d+", "0", text)
    moves = [re.sub(r"\d+", "0", move.format(n=0, v="v0")) for move in MOVES]
    assert [move for move in moves if f"\n{move}\n" not in text] == []
    assert len({tuple(answer) for _, answer in programs}) > 0.9 * COUNT
