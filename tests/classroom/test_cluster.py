import importlib
import json
import os
import shutil
import socket
import subprocess
import sys
import time

import psutil
import pytest
from classes import BROKEN, distinct, results, scores, zipped

from judge import __version__

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture
def address(spawn, tmp_path):
    """A real scheduler's address."""
    card = tmp_path / "scheduler.json"
    spawn("dask", "scheduler", "--port=0", "--scheduler-file", card, *LOOPBACK, **QUIET)
    while not (card.exists() and card.read_text().rstrip().endswith("}")):
        time.sleep(0.05)
    return json.loads(card.read_text())["address"]


@pytest.fixture
def start_worker(spawn, address, tmp_path):
    home = tmp_path / "elsewhere"
    home.mkdir()
    options = (address, "--nthreads=1", "--no-nanny", "--local-directory", home, *LOOPBACK)
    return lambda **more: spawn("dask", "worker", *options, cwd=home, **QUIET, **more)


@pytest.fixture
def cluster(address, start_worker):
    """The scheduler's address, and its two workers."""
    workers = [start_worker(), start_worker()]
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    return address, workers


def without_timings(out):
    timings = ("cpu_ms", "wall_ms", "memory_mb")
    found = results(out)
    for case in (case for result in found for case in result["cases"]):
        case.update(dict.fromkeys(timings))
    return found


def test_a_cluster_gives_the_local_results_and_keeps_its_fork_servers_warm(grade, cluster):
    (address, workers), files = cluster, {**distinct(8)[0], "bad.py": BROKEN}
    local = grade(files)
    expected, servers = without_timings(local.out), []
    for _ in range(2):
        shutil.rmtree(local.out)
        done = grade(files, "--cluster", address)
        assert (done.status, without_timings(done.out)) == (0, expected)
        servers.append({c.pid for w in workers for c in psutil.Process(w.pid).children()})
    assert servers[0] and servers[0] <= servers[1]


def test_a_killed_worker_and_a_vanished_problem_folder_change_no_grade(
    cluster, midway, write, problem, tmp_path
):
    (address, workers), (files, expected) = cluster, distinct(16, pause=0.03)
    write("class.zip", zipped(files))
    process = midway("--cluster", address)
    shutil.rmtree(problem)
    workers[0].kill()
    assert process.wait() == 0, process.communicate()
    assert scores(tmp_path / "out") == expected


def pretend(package, version):
    """Make one of the cluster's processes report another version."""

    def change():
        if package == "scratch-judge":
            importlib.import_module("judge").__version__ = version
            return
        real = distributed.versions.get_package_info
        distributed.versions.get_package_info = lambda names: {**real(names), package: version}

    return change


def test_a_version_mismatch_is_named_with_both_versions(grade, cluster):
    address, files = cluster[0], distinct(1)[0]

    def refused(machine, theirs, ours):
        done = grade(files, "--cluster", address)
        said = f"Version mismatch: {machine} has {theirs}, and this machine has {ours}."
        assert done.status == 3 and said in " ".join(done.error.split())
        assert not (done.out / "results.jsonl").exists()

    def remove_the_judge():
        sys.modules["judge"] = None

    def turn_clients_away(dask_scheduler):
        # So does a scheduler of 2024, which does not know the argument n_workers.
        dask_scheduler.handlers["identity"] = lambda: None
        dask_scheduler.handlers["register-client"] = lambda: None

    # Each fault is one that is looked for before all those that are already there.
    with distributed.Client(address, set_as_default=False) as client:
        one = next(iter(client.nthreads()))
        client.run(pretend("scratch-judge", "0.0.1"), workers=[one])
        refused(f"the worker at {one}", "scratch-judge 0.0.1", __version__)
        client.run_on_scheduler(remove_the_judge)
        refused("the scheduler", "no scratch-judge", __version__)
        client.run(pretend("python", "3.9.1.final.0"), workers=[one])
        refused(f"the worker at {one}", "Python 3.9", "{}.{}".format(*sys.version_info))
        client.run_on_scheduler(pretend("distributed", "2024.8.0"))
        client.run_on_scheduler(turn_clients_away)
        refused("the scheduler", "distributed 2024.8.0", distributed.__version__)


def test_a_worker_of_another_version_that_joins_later_is_named_too(
    address, start_worker, spawn, problem, write
):
    download = write("class.zip", zipped(distinct(1)[0]))
    run = spawn("judge", "grade", download, "--problem", problem, "--out=out", "--cluster", address)
    with distributed.Client(address, set_as_default=False) as client:
        while not client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)):
            assert run.poll() is None, run.communicate()
            time.sleep(0.05)
    older = write("older/judge/__init__.py", '__version__ = "0.0.1"').parents[1]
    start_worker(env={**os.environ, "PYTHONPATH": str(older)})
    assert "has scratch-judge 0.0.1" in " ".join(run.communicate()[1].split())
    assert run.returncode == 3


def test_a_scheduler_that_does_not_answer_is_the_judges_failure(grade, monkeypatch):
    monkeypatch.setattr("judge.executors.cluster._CONNECT_SECONDS", 0.5)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        done = grade(distinct(1)[0], "--cluster", f"tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert done.status == 3 and "No Dask scheduler" in done.error
