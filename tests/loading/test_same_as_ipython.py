"""A notebook's cells mean what they mean in a real Jupyter kernel."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel
from notebook_snippets import BY_NAME, FAILING, WHOLE
from sample_submissions import notebook, said

from judge.grading.evaluator import Evaluator
from judge.loading.submission import submission_from
from judge.problem import load_problem
from judge.sandbox.sandbox import Sandbox

ORDINARY = BY_NAME | WHOLE
AFRESH = """\
import gc, os, sys
gc.freeze()
os.chdir({!r})
sys.modules.get("numpy") and sys.modules["numpy"].set_printoptions(precision=8)
get_ipython().compile.reset_compiler_flags()
get_ipython().reset(new_session=True)
get_ipython().push(dict.fromkeys(["_", "__", "___"], ""), interactive=False)
"""


@pytest.fixture(scope="module")
def ipythons(tmp_path_factory):
    """Give the answer that each snippet leaves in a kernel."""
    folder = str(tmp_path_factory.mktemp("kernel"))
    # By default, the kernel keeps a history among the user's files and waits after each cell.
    settings = ["--HistoryManager.hist_file=:memory:", "--Kernel._execute_sleep=0"]
    manager, client = start_new_kernel(cwd=folder, extra_arguments=settings)

    def run(cell, **options):
        return client.execute(cell, reply=True, timeout=120, stop_on_error=False, **options)

    answers, question = {}, {"answer": "repr(globals().get('answer', 'not set'))"}
    try:
        for name, cells in (ORDINARY | FAILING).items():
            assert run(AFRESH.format(folder), silent=True)["content"]["status"] == "ok"
            for cell in cells:
                run(cell, allow_stdin=False)
            shown = run("", user_expressions=question)["content"]["user_expressions"]["answer"]
            answers[name] = ast.literal_eval(shown["data"]["text/plain"])
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert [name for name, answer in answers.items() if answer == "'not set'"] == []
    return answers


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loader")
    script = Path(__file__).with_name("load_snippets.py")
    subprocess.run([sys.executable, script, folder], check=True, stdin=subprocess.DEVNULL)
    return json.loads((folder / "answers.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("way", "snippets"),
    [("by name", BY_NAME), ("from the top", ORDINARY), ("as Jupyter", ORDINARY | FAILING)],
    ids=["by name", "from the top", "as Jupyter"],
)
def test_each_snippet_leaves_the_answer_that_it_leaves_in_ipython(ipythons, ours, way, snippets):
    answers = {name: (ours[way][name], ipythons[name]) for name in snippets}
    assert {name: pair for name, pair in answers.items() if pair[0] != pair[1]} == {}


@pytest.fixture(scope="module")
def with_scratch():
    with Sandbox(["numpy"], files={}) as sandbox:
        yield sandbox


@pytest.mark.slow
@pytest.mark.parametrize("run", ["all", "needed"])
@pytest.mark.parametrize("name", ORDINARY)
def test_and_so_it_does_in_the_sandbox(ipythons, with_scratch, write, name, run):
    case = {"name": "a", "steps": [{"run": "repr(answer)", "equals": ipythons[name]}]}
    write("p/main.yaml", json.dumps([case]))
    head = write("p/problem.yaml", f"format: 2\nentry: answer\nrun: {run}\ngroups: {{main: 1}}\n")
    submission = submission_from({"work.ipynb": notebook(*ORDINARY[name])})
    result = Evaluator(load_problem(head.parent), with_scratch).grade(submission)
    assert result.verdict == "AC", said(result)
