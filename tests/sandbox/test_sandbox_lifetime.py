import contextlib
import threading
import time

import psutil
import pytest

from judge import Cancelled, Grader

# Its threads show a test that the submission's own code has begun.
NAP = """
    import threading
    for _ in range(3):
        threading.Thread(target=time.sleep, args=(20,), daemon=True).start()
    time.sleep({})
"""


def eventually(condition):
    deadline = time.monotonic() + 15
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def family(judge):
    return psutil.Process(judge.process.pid).children(recursive=True)


def napping(judge):
    with contextlib.suppress(psutil.NoSuchProcess):
        return [process for process in family(judge) if process.num_threads() > 3]


def ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_nothing_outlives_a_judge_that_is_killed(doomed_judge, exercise):
    doomed_judge.send(*exercise(NAP.format(40), time_ms=40_000))
    eventually(lambda: napping(doomed_judge))
    processes = family(doomed_judge)
    doomed_judge.process.kill()
    eventually(lambda: all(map(ended, processes)))


@pytest.mark.parametrize("doomed_judge", ["landlock", "none"], indirect=True)
def test_nothing_outlives_a_judge_that_ends(doomed_judge, exercise):
    assert doomed_judge.grade(*exercise("pass", cases=4))["verdict"] == "AC"
    processes = family(doomed_judge)
    doomed_judge.process.stdin.close()
    doomed_judge.process.stdin = None
    assert doomed_judge.process.wait() == 0
    assert processes
    eventually(lambda: all(map(ended, processes)))


@pytest.mark.parametrize("judge", ["none"], indirect=True)
def test_a_process_that_a_case_starts_ends_with_the_case(judge, exercise, tmp_path):
    body = f"""
        if not (pid := os.fork()):
            time.sleep(30)
            os._exit(0)
        with open({str(tmp_path / "pid")!r}, 'w') as file:
            file.write(str(pid))
    """
    assert judge.grade(*exercise(body))["verdict"] == "AC"
    with contextlib.suppress(psutil.NoSuchProcess):
        started = psutil.Process(int((tmp_path / "pid").read_text()))
        eventually(lambda: ended(started))


@pytest.mark.parametrize("judge", ["landlock", "none", "no-fork"], indirect=True)
@pytest.mark.parametrize("victims", [family, napping], ids=["the whole sandbox", "the case"])
def test_a_kill_from_outside_costs_the_student_nothing(judge, exercise, victims):
    judge.send(*exercise(NAP.format(0.4)))
    eventually(lambda: napping(judge))
    for process in victims(judge):
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    assert judge.receive()["verdict"] == "AC"


@pytest.mark.parametrize("judge", ["landlock", "none"], indirect=True)
def test_a_sandbox_that_is_killed_every_time_gives_je_and_no_score(judge, exercise):
    judge.send(*exercise(NAP.format(10), time_ms=20_000))
    for _ in range(3):
        [case] = eventually(lambda: napping(judge))
        case.parent().kill()
        eventually(lambda case=case: ended(case))
    result = judge.receive()
    assert (result["verdict"], result["score"]) == ("JE", None)


def test_cancelling_cases_that_run_side_by_side_leaves_only_the_warm_sandbox(make_problem):
    """A quick submission starts every lane that a slow one needs, whichever thread runs first."""
    # So many cases are dealt out to two processes.
    cases = "".join(f"- {{name: c{n}, steps: [{{run: f({n}), equals: 1}}]}}\n" for n in range(14))
    slow = b"import time\ndef f(n):\n    time.sleep(20 if n > 1 else 0)\n    return 1\n"
    cancel = threading.Event()
    with Grader(make_problem(cases, "limits: {time_ms: 60000}"), jobs=2) as grader:
        assert grader.grade({"a.py": b"def f(n): return 1"}).verdict == "AC"
        warm = set(psutil.Process().children(recursive=True))
        with pytest.raises(Cancelled):
            grader.grade({"a.py": slow}, on_case=lambda case: cancel.set(), cancel=cancel)
        assert set(psutil.Process().children(recursive=True)) <= warm
