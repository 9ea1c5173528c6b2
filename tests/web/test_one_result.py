"""One submission and problem give one result, however and wherever they are graded."""

import json
import random
import subprocess
import sys

import pytest
from outages import Cluster
from websites import Course, write_problem

import judge
from judge.authoring.samples import read_samples
from judge.problem import load_problem
from judge.result.model import Verdict, for_student

SEED = 2026
PROBLEMS = ["decision-tree", "impurity", "tree-classifier", "pruning", "feature-importance"]
# It passes a case only if an earlier one has run in the same process.
CARRIED = b"""
import logging
def f(x):
    log = logging.getLogger("seen")
    log.level += 1
    return 2 * x if log.level > 1 else None
"""


def without_figures(result):
    """Return a result's marks and words, without its name, times and memory."""
    plain = json.loads(for_student(judge.Result.from_json(json.dumps(result))).to_json())
    for case in plain["cases"]:
        del case["cpu_ms"], case["wall_ms"], case["memory_mb"]
    return plain["verdict"], plain["score"], plain["cases"], plain["mistakes"], plain["fixes"]


def checked(problem, files, jobs):
    with judge.Grader(problem, jobs=jobs) as grader:
        results = {name: grader.grade({name: code}).to_json() for name, code in files.items()}
    return {name: without_figures(json.loads(result)) for name, result in results.items()}


def as_class(cli, folder, problem, files, *options):
    for name, code in files.items():
        (folder / "class").mkdir(parents=True, exist_ok=True)
        (folder / "class" / name).write_bytes(code)
    done = cli("grade", folder / "class", "--problem", problem, "--out", folder / "out", *options)
    assert done.returncode == 0, done.stderr
    results = map(json.loads, (folder / "out/results.jsonl").read_bytes().splitlines())
    return {f"{result['student']['id']}.py": without_figures(result) for result in results}


@pytest.fixture
def busy_machine():
    spin = [sys.executable, "-c", "import time\nwhile time.process_time() < 300: pass"]
    processes = [subprocess.Popen(spin) for _ in range(2)]
    yield
    for process in processes:
        process.kill()
        process.wait()


def test_a_pass_that_rests_on_a_librarys_state_does_not_change_with_the_cores(tmp_path):
    cases = "".join(f"- {{name: c{n}, steps: [{{run: f(1), equals: 2}}]}}\n" for n in range(20))
    problem, files = write_problem(tmp_path / "p", cases), {"a.py": CARRIED}
    results = [checked(problem, files, jobs) for jobs in (1, 2, 8)]
    assert results[1:] == results[:-1]


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS)
def test_bundled_samples_get_one_result_every_way(problem, site, cli, tmp_path, request):
    samples = read_samples(load_problem(problem), Verdict.AC, Verdict.WA, Verdict.RE)
    single = [each.submission.files for each in samples if len(each.submission.files) == 1]
    scripts = [code for files in single for name, code in files.items() if name.endswith(".py")]
    files = {f"s{n}.py": code for n, code in enumerate(random.Random(SEED).sample(scripts, 5))}
    expected = checked(problem, files, jobs=1)
    assert len({score for _, score, *_ in expected.values()}) > 1

    assert as_class(cli, tmp_path / "here", problem, files) == expected

    course = Course(site)
    page = course.assignment(problem=problem)
    on_site = {n: course.member(n[:-3]).graded(page, code, n)[1] for n, code in files.items()}
    assert {name: without_figures(result) for name, result in on_site.items()} == expected

    cluster = Cluster(tmp_path)
    with cluster.scheduler, cluster.worker():
        far = as_class(cli, tmp_path / "far", problem, files, "--cluster", cluster.address)
    assert far == expected

    request.getfixturevalue("busy_machine")
    assert checked(problem, files, jobs=8) == expected
