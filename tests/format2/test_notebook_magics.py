"""IPython's syntax, in the kinds of problem that treat a notebook in a way of their own."""

import pytest


@pytest.mark.parametrize(
    "cells",
    [
        ["%matplotlib inline\n%env A=1\n!ls", "n = %time int(input())", "%%time\nprint(2 * n)"],
        ["%%capture\nprint('ready')", "print(2 * int(input()))\nexit()\nprint('unreached')"],
        ["%%writefile main.py\nprint(2 * int(input()))", "!python main.py"],
    ],
)
def test_a_notebook_as_a_program_prints_only_its_own_output(grade, problem, notebook, cells):
    folder = problem("", q='- {name: a, stdin: "4", stdout: "8"}')
    assert grade(notebook(*cells), folder).verdict == "AC"


@pytest.mark.parametrize("line", ["y = %time sorted(x)", "%timeit sorted(x)"])
def test_a_magic_hides_no_forbidden_call(grade, problem, notebook, line):
    head = "entry: f\ngroups: {q: {points: 1, forbid: [sorted]}}"
    folder = problem(head, q="- {name: a, steps: [{run: 'f([1])'}]}")
    assert grade(notebook(f"def f(x):\n    {line}", "f([])"), folder).verdict == "RV"


def test_every_case_sees_what_a_notebook_awaited(grade, problem, notebook):
    cells = ["import asyncio", "a = await asyncio.sleep(0.001, [1])", "a", "b = _"]
    cases = "".join(f"- {{name: c{n}, steps: [{{run: b.pop(), equals: 1}}]}}\n" for n in range(3))
    assert grade(notebook(*cells), problem("entry: b\nrun: all", q=cases)).verdict == "AC"
