import pytest

import judge
from judge.sandbox import launch

CASES = """\
    - name: sum
      stdin: |
        2
        1 2.5
      stdout: "Tổng: 3.5"
      tolerance: 1.0e-6
    - {name: again, stdin: "1\\n4", stdout: "Tổng: 4"}
    """
READ = "input()\ntotal = sum(map(float, input().split()))\n"
SAY = "print('Tổng:', total)\n"

RIGHT = {
    "input": READ + SAY,
    "other spacing and digits": READ + "print(f'\\nTổng:\\t{total:.7f}  ')",
    "main guard and exit": f"import sys\nif __name__ == '__main__':\n    exec({READ!r})\n"
    + f"{SAY}sys.exit()",
    "bytes": "import sys\ntotal = sum(map(float, sys.stdin.buffer.read().split()[1:]))\n"
    "sys.stdout.buffer.write(f'Tổng: {total}'.encode())",
    "open(0)": "total = sum(map(float, open(0).read().split()[1:]))\n" + SAY,
    "remarks on standard error": READ + "import sys\nprint('debug', file=sys.stderr)\n" + SAY,
    "wrapped output": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n"
    + READ
    + SAY,
    "thread": READ + f"import threading\nthreading.Timer(0.05, lambda: {SAY[:-1]}).start()",
    "pool left open": "from concurrent.futures import ThreadPoolExecutor as Pool\npool = Pool()\n"
    + f"{READ}pool.submit(print, 'Tổng:', total)",
    "folder": {"run.py": "from tools import total\n" + SAY}
    | {"tools.py": READ + "if __name__ == '__main__':\n    print('no')"},
}
WRONG = {
    "number": (READ + "print('Tổng:', total + 0.01)", "WA", "Word 2"),
    "word": (READ + "print('tổng:', total)", "WA", "Word 1"),
    "too little": ("print('Tổng:')", "WA", "too soon"),
    "too much": (READ + SAY + SAY, "WA", "too long"),
    "exception": (READ + SAY + "1 / 0", "RE", "ZeroDivisionError"),
    "failing exit": (READ + SAY + "exit(1)", "RE", "status 1"),
    "failing hard exit": (READ + SAY + "import os\nos._exit(3)", "RE", "ended the program"),
    "hard exit before the flush": (READ + SAY + "import os\nos._exit(0)", "WA", "too soon"),
    "one input too many": (READ + "input()", "RE", "more input"),
    "flood": ("for _ in range(10**4): print('x' * 10**4)", "OLE", "more than 4 MB"),
    "syntax": ("print(", "CE", "line 1"),
    "two programs": ({"a.py": READ + SAY, "b.py": "print(1)"}, "CE", "main.py"),
}


@pytest.mark.parametrize("work", RIGHT.values(), ids=RIGHT)
def test_a_right_script_passes(grade, problem, work):
    result = grade(work, problem("", q=CASES))
    assert result.verdict == "AC", result.cases


WAYS = [
    "os.write(1, os.read(0, 99))",
    "print(os.read(sys.stdin.fileno(), os.fstat(0).st_size).decode())",
    "os.write(sys.stdout.fileno(), sys.stdin.buffer.raw.read())",
    "with open('/dev/stdin') as a, open('/dev/stdout', 'w') as b: b.write(a.read())",
    "os.fdopen(1, 'wb').write(io.open(0, 'rb').read())",
    "fd = os.open('/dev/stdin', os.O_RDONLY); os.write(1, os.read(fd, 99)); os.close(fd)",
    "sys.stdout = None; sys.__stdout__.write(sys.__stdin__.read())",
    "print(input() if (sys.stdin.mode, sys.stdout.mode) == ('r', 'w') else '')",
    "a, b = input().split(); atexit.register(print, b); atexit.register(print, a); exit()",
    "atexit.register(print, input()); atexit.register(lambda: 1 / 0)",
    "atexit.register(print, 'no'); atexit.unregister(print); print(input())",
    "sys.stdout = s = io.StringIO(); print(input())\n"
    "atexit.register(lambda: os.write(1, s.getvalue().encode()))",
    "import numpy; print(*numpy.loadtxt('/dev/stdin', str, encoding='utf-8'))",
    "io.FileIO(1, 'w').write(io.FileIO(0).read())",
    "io.FileIO('/dev/stdout', 'w').write(io.FileIO('/dev/stdin').read())",
    "os.write(os.dup(1), os.read(os.dup(0), 99))",
    "print(input(), flush=True); os._exit(0)",
    "import mmap; os.write(1, mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:])",
    "out = open(1, 'w'); f = lambda: out; out.write(input())",
    "os.write(2, b'no'); print('no', file=open('/dev/stderr', 'w')); print(input())",
    "import asyncio\nasync def main(): print(await asyncio.to_thread(input))\nasyncio.run(main())",
]


@pytest.mark.parametrize("can_fork", sorted({launch.CAN_FORK, False}))
def test_a_script_may_reach_its_streams_as_in_plain_python(problem, monkeypatch, can_fork):
    monkeypatch.setattr(launch, "CAN_FORK", can_fork)
    cases = "- {name: a, stdin: 1 á, stdout: 1 á}\n- {name: b, stdin: 2 b, stdout: 2 b}"
    with judge.Grader(problem("", q=cases), isolation=None if can_fork else "none") as grader:
        results = {
            way: grader.grade({"a.py": f"import atexit, io, os, sys\n{way}".encode()})
            # Starting an interpreter for each is slow.
            for way in (WAYS if can_fork else WAYS[1::5])
        }
    assert {way: result.cases for way, result in results.items() if result.verdict != "AC"} == {}


@pytest.mark.parametrize(("work", "verdict", "words"), WRONG.values(), ids=WRONG)
def test_a_wrong_script_is_told_why(grade, problem, work, verdict, words):
    result = grade(work, problem("", q=CASES))
    said = result.message + result.cases[0].message
    assert (result.verdict, result.score, words in said) == (verdict, 0, True), said


@pytest.mark.parametrize("run", ["needed", "all"])
def test_a_problem_may_have_both_scripts_and_steps(grade, problem, run):
    steps = (
        "- {name: a, steps: [{run: f(2), equals: 4}]}\n- {name: b, steps: [{run: f(1), equals: 2}]}"
    )
    folder = problem(f"entry: f\nrun: {run}", steps=steps, script=CASES)
    assert grade("def f(x): return 2 * x\n" + READ + SAY, folder).verdict == "AC"


def test_what_a_wrong_script_writes_to_standard_error_is_shown(grade, problem):
    result = grade("import sys\nprint('debug', file=sys.stderr)\nprint(0)", problem("", q=CASES))
    assert result.cases[0].detail.prints == "debug"
