"""Many cases run in one process, and none can tell."""

import time

import numpy as np
import pytest

from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem
from judge.sandbox import launch
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.watch import Limits, _Streams

HEAD = """import builtins, collections, decimal, logging, os, random, sys, time, warnings
import numpy as np
"""


@pytest.fixture(scope="module", params=["fork", "no fork"])
def box(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(launch, "CAN_FORK", request.param == "fork")
        sandbox = Sandbox(["numpy"])
    with sandbox:
        yield sandbox


@pytest.fixture
def in_turn(box, make_problem, write):
    """Grade on one lane. Each case is a step, its expected value and any other keys."""

    def run(source, *cases, extra=""):
        text = "".join(
            f'- {{name: c{n}, steps: [{{run: "{step}", equals: {value}}}], {", ".join(keys)}}}\n'
            for n, (step, value, *keys) in enumerate(cases)
        )
        grader = Evaluator(load_problem(make_problem(text, extra)), box, jobs=1)
        return grader.grade(read_submission(write("a.py", HEAD + source))).cases

    return run


def verdicts(cases):
    return " ".join(case.verdict for case in cases)


def test_passing_cases_share_a_process_with_a_fresh_module_each(in_turn):
    source = "SEEN = []\ndef f():\n    SEEN.append(print(os.getpid()))\n    return len(SEEN)\n"
    cases = in_turn(source, *[("f()", 2)] * 3)
    assert {case.message for case in cases} == {"f() gave 1, expected 2"}
    assert len({case.detail.prints for case in cases}) == 1


def test_dataclasses_that_read_alike_keep_their_own_defaults_in_every_case(in_turn):
    classes = "".join(
        f"@dataclasses.dataclass\nclass {name}:\n    x: int = {default}\n"
        for name, default in (("A", 1), ("B", 2))
    )
    source = (
        f"import dataclasses\n{classes}def f():\n    A.x += 1\n    return [A.x, A().x, B().x]\n"
    )
    assert verdicts(in_turn(source, *[("f()", [2, 1, 2])] * 3)) == "AC AC AC"


def test_a_process_that_saw_a_hidden_case_runs_no_visible_one(in_turn):
    # Nothing notices this hiding place, and failures run twice.
    source = """
def f(x):
    log = logging.getLogger('seen')
    log.name += x
    print(log.name)
"""
    cases = in_turn(source, ("f('SECRET')", 1, "hidden: true"), ("f('a')", 1), ("f('b')", 1))
    assert ["SECRET" in case.detail.prints for case in cases] == [True, False, False]


CHANGES = {
    "a library's function": ("np.linalg.norm = None", "np.linalg.norm is None"),
    "a library's class": ("collections.Counter.k = 1", "hasattr(collections.Counter, 'k')"),
    "a built-in": ("builtins.k = 1", "hasattr(builtins, 'k')"),
    "the recursion limit": ("sys.setrecursionlimit(5000)", "sys.getrecursionlimit() == 5000"),
    "numpy's errors": ("np.seterr(all='raise')", "np.geterr()['divide'] == 'raise'"),
    "decimal": ("decimal.getcontext().prec = 2", "decimal.getcontext().prec == 2"),
    "warnings": ("warnings.simplefilter('error')", "warnings.filters[0][0] == 'error'"),
    "the environment": ("os.environ['K'] = '1'", "'K' in os.environ"),
    "the output": ("sys.stdout.close()", "sys.stdout.closed"),
    "the seed": ("random.seed(9)", "random.random() == random.Random(9).random()"),
}


@pytest.mark.parametrize(("change", "seen"), CHANGES.values(), ids=CHANGES)
def test_a_change_to_shared_state_neither_fails_nor_passes_a_later_case(in_turn, change, seen):
    source = f"def f(is_first):\n    if is_first:\n        {change}\n    return {seen}\n"
    first = ("f(True)", "true")
    assert verdicts(in_turn(source, first, ("f(False)", "false"))) == "AC AC"
    assert verdicts(in_turn(source, first, ("f(False)", "true"))) == "AC WA"


def test_a_failure_that_an_unnoticed_change_caused_is_not_counted(in_turn):
    source = (
        "def f():\n    log = logging.getLogger('n')\n    log.level += 1\n    return log.level\n"
    )
    cases = in_turn(source, ("f()", 1), ("f()", 1), ("f()", 2), ("f()", 1), ("f()", 9))
    assert verdicts(cases) == "AC AC WA AC WA"


@pytest.mark.parametrize(
    ("body", "verdict", "time_ms"),
    [
        ("sum(range(10**9))", "TLE", 200),
        ("np.ones(400 * 2**17)", "MLE", 5000),
        ("os._exit(0)", "RE", 5000),
    ],
)
def test_a_kill_costs_only_its_own_case(in_turn, body, verdict, time_ms):
    source = f"def f(bad):\n    bad and {body}\n    return 1\n"
    steps = [(f"f({bad})", 1) for bad in (0, 1, 0)]
    cases = in_turn(source, *steps, extra=f"limits: {{time_ms: {time_ms}}}")
    assert verdicts(cases) == f"AC {verdict} AC"


def test_time_and_memory_are_each_cases_own(in_turn):
    source = """
def f(mb, seconds):
    end, held = time.process_time() + seconds, np.ones(mb * 2**17)
    while time.process_time() < end:
        pass
    return 1
"""
    heavy, light = in_turn(source, ("f(150, 0.3)", 1), ("f(0, 0)", 1))
    assert heavy.memory_mb > 150 > 100 > light.memory_mb > 0
    assert heavy.cpu_ms >= 300 > light.cpu_ms


@pytest.mark.parametrize(
    "draw",
    [
        "np.random.default_rng().random()",
        "np.random.RandomState().rand()",
        "np.random.seed() or np.random.rand()",
        "random.Random().random()",
        "random.seed() or random.random()",
        "random.SystemRandom().random()",
    ],
)
def test_a_generator_with_no_seed_repeats_but_is_not_its_neighbours_twin(in_turn, draw):
    source = f"def f():\n    print({draw})\n    print({draw})\n"
    [prints] = {case.detail.prints for _ in range(2) for case in in_turn(source, *[("f()", 1)] * 2)}
    assert len(set(prints.split())) == 2


def test_waiting_for_a_slow_judge_is_not_sleep(in_turn, monkeypatch):
    read = _Streams.read
    monkeypatch.setattr(_Streams, "read", lambda self, t: (read(self, t), time.sleep(0.02))[0])
    source = "def f():\n    return np.zeros(2**19)\n"
    [case] = in_turn(source, ("f()", 1), extra="limits: {time_ms: 200}")
    assert case.verdict == "WA"


@pytest.mark.parametrize(("mb", "limit", "verdict"), [(120, 256, "AC"), (60, 64, "JE")])
def test_a_cases_data_is_held_once_and_must_fit(in_turn, tmp_path, mb, limit, verdict):
    np.save(tmp_path / "x.npy", np.zeros(mb * 2**17))
    source = "def f(x):\n    x += 1\n    return x[-1]\n"
    case = ("f(x)", 1, "data: {x: {file: ../x.npy}}")
    [result] = in_turn(source, case, extra=f"limits: {{memory_mb: {limit}}}")
    assert (result.verdict, "memory_mb" in result.message) == (verdict, verdict == "JE")


def test_a_large_package_of_the_problem_is_not_the_students_memory(
    make_problem, write, monkeypatch
):
    monkeypatch.syspath_prepend(write("site/heavy.py", "TABLE = b'x' * (600 << 20)").parent)
    problem = load_problem(make_problem("- {name: a, steps: [run: f()]}", "imports: [heavy]"))
    with Sandbox(problem.imports) as sandbox:
        result = Evaluator(problem, sandbox).grade(
            read_submission(write("a.py", "import heavy\nf = list"))
        )
    assert result.verdict == "AC", result.message


def test_a_crash_shows_the_line_and_no_stack_among_the_prints(in_turn):
    [case] = in_turn("import ctypes\ndef f():\n    ctypes.string_at(0)\n", ("f()", 1))
    assert (case.verdict, case.detail.prints) == ("RE", "")
    assert case.detail.trace[-1].code == "ctypes.string_at(0)"


def test_a_job_that_the_judge_cannot_start_is_its_own_fault(box):
    assert "no_such_function" in box.call("builtins:no_such_function", (), Limits(1000, 256)).fault
