"""A submission reads the problem's files, and writes only in a small folder of its own."""

import os
import time
from pathlib import Path

import psutil
import pytest

from judge.sandbox.job import Job
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.watch import Limits

CONFINING = ["landlock+scratch", "landlock-ordinary+scratch", "user+scratch"]
confining = pytest.mark.parametrize("judge", CONFINING, indirect=True)


@pytest.fixture(params=[*CONFINING, "none+scratch", "no-fork+scratch"])
def judge(request, warm_judges):
    return warm_judges(request.param)


def eventually(condition):
    deadline = time.monotonic() + 15
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def test_files_are_read_and_written_in_the_usual_ways(attempt):
    body = """
        import pathlib, shutil, tempfile, threading
        assert sorted(os.listdir()) == ['data', 'notes.txt']
        assert os.listdir(tempfile.gettempdir()) == []
        assert np.loadtxt('data/points.csv', delimiter=',').sum() == 10
        assert pathlib.Path('notes.txt').resolve().read_text() == 'given'
        os.makedirs('out/deep')
        np.save('out/deep/a.npy', np.arange(3))
        np.savez('out/b.npz', b=np.ones(2))
        assert np.load('out/deep/a.npy', mmap_mode='r+')[2] == np.load('out/b.npz')['b'].sum()
        shutil.copy2('notes.txt', 'out/tên.txt')
        os.replace('out/tên.txt', 'out/b.npz')
        with open('out/b.npz', 'a') as file:
            file.write('!')
        assert open('out/b.npz').read() == 'given!'
        shutil.rmtree('out')
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as nameless:
            nameless.write(b'x')
            (thread := threading.Thread(target=pathlib.Path(folder, 'a').touch)).start()
            thread.join()
            assert os.listdir(folder) == ['a']
        for _ in range(300):
            tempfile.NamedTemporaryFile().close()
        pathlib.Path(os.devnull).write_text('quiet')
        assert len(os.listdir()) == 2 and os.listdir(tempfile.gettempdir()) == []
    """
    case = attempt(body)
    assert case["verdict"] == "AC", case["detail"]


@pytest.mark.parametrize("change", ["open('notes.txt', 'w').write('taken')", "open('new', 'w')"])
def test_no_case_sees_what_another_did_to_the_files(judge, exercise, change):
    body = f"assert len(os.listdir()) == 2 and open('notes.txt').read() == 'given'\n{change}"
    result = judge.grade(*exercise(body, cases=3))
    assert result["verdict"] == "AC"


EXCESSES = {
    "one large file": ("open('a', 'wb').truncate(2**27)", "RE"),
    "many bytes": ("for n in 'abc': open(n, 'wb').truncate(2**25)", "OLE"),
    "many files": ("for n in range(300): open(str(n), 'w').close()", "OLE"),
}


@pytest.mark.parametrize(("body", "verdict"), EXCESSES.values(), ids=EXCESSES)
def test_going_over_a_cap_is_the_students_failure(attempt, body, verdict):
    case = attempt(body)
    assert case["verdict"] == verdict
    assert ("64 MB or 256 files" if verdict == "OLE" else "File too large") in case["message"]


@confining
def test_a_deleted_file_counts_while_it_is_open(attempt):
    body = """
        import tempfile
        np.held = [tempfile.TemporaryFile() for _ in range(3)]
        for file in np.held:
            file.truncate(2**25)
    """
    assert attempt(body)["verdict"] == "OLE"


def test_the_folder_goes_with_a_process_that_is_killed(attempt):
    case = attempt("open('a', 'w'); print(os.getcwd(), flush=True); os.abort()")
    folder = Path(case["detail"]["prints"].splitlines()[0])
    assert folder.is_absolute()
    assert not folder.parent.parent.exists()


def writer(judge):
    """Return the process that has written the file "begun"."""
    for process in psutil.Process(judge.process.pid).children(recursive=True):
        try:
            if Path(process.cwd(), "begun").exists():
                return process
        except psutil.Error:
            continue
    return None


@pytest.mark.parametrize("doomed_judge", ["landlock+scratch", "no-fork+scratch"], indirect=True)
def test_the_folder_goes_with_a_judge_that_is_killed(doomed_judge, exercise):
    doomed_judge.send(*exercise("open('begun', 'w'); time.sleep(30)", time_ms=30_000))
    folder = Path(eventually(lambda: writer(doomed_judge)).cwd()).parent.parent
    doomed_judge.process.kill()
    eventually(lambda: not folder.exists())


@pytest.mark.parametrize("judge", ["landlock+scratch"], indirect=True)
def test_the_death_of_a_broker_costs_the_student_nothing(judge, exercise):
    judge.send(*exercise("open('begun', 'w'); time.sleep(0.5); open('ended', 'w')"))
    case = eventually(lambda: writer(judge))
    [broker] = set(case.parent().children()) - {case}
    broker.kill()
    assert judge.receive()["verdict"] == "AC"


@pytest.mark.parametrize("level", ["landlock", "user"])
def test_another_process_cannot_reach_the_folder(warm_judges, level):
    warm_judges(f"{level}+scratch")  # It skips the test where the level cannot be had.
    limits = Limits(5000, 256)
    with Sandbox(isolation=level, files={"canary": b""}) as box, box.worker(limits) as first:
        pid, folder = (
            first.call(Job(f"os:{f}", (), limits)).returned for f in ("getpid", "getcwd")
        )
        outer = os.path.dirname(os.path.dirname(folder))
        routes = [f"/proc/{pid}/cwd/canary", f"/proc/{pid}/maps", outer]
        if level == "landlock":
            routes.append(f"{folder}/canary")
        probe = "judge.sandbox.inside.confinement.probes:readable"
        assert not any(box.run_probe(probe, [[route] for route in routes]))
        assert first.call(Job(probe, ([[f"{folder}/canary"]],), limits)).returned == [True]
        write = box.call("builtins:open", (f"{folder}/canary", "w"), limits)
        assert "PermissionError" in write.prints


@pytest.mark.parametrize("judge", ["landlock", "user"], indirect=True)
def test_a_problem_with_no_files_and_only_numpy_lets_nothing_be_written(attempt):
    assert "PermissionError" in attempt("open('a', 'w')")["message"]
