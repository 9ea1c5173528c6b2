"""A judge with a warm sandbox, run as a script so that a test picks its user and can kill it."""

import json
import sys
from pathlib import Path

import msgspec

from judge.errors import JudgeError
from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem
from judge.sandbox import launch
from judge.sandbox.sandbox import Sandbox

FILES = {"data/points.csv": b"1,2\n3,4\n", "notes.txt": b"given"}

if __name__ == "__main__":
    level, backend, scratch = sys.argv[1:]
    launch.CAN_FORK = backend == "fork"
    try:
        sandbox = Sandbox(["numpy"], level, files=FILES if scratch else None)
    except JudgeError as error:
        print(error.say("en"), flush=True)
        sys.exit()
    print("ready", flush=True)
    with sandbox:
        for request in sys.stdin:
            problem, path = map(Path, json.loads(request))
            result = Evaluator(load_problem(problem), sandbox).grade(read_submission(path))
            print(msgspec.json.encode(result).decode(), flush=True)
