import json

import pytest
from sample_submissions import notebook, table

import judge

CASES = "- {name: a, steps: [{run: f(3), equals: 6}]}"
TWICE = "def twice(x):\n    return 2 * x\n"
F = "def f(x):\n    return twice(x)\n"


@table(
    "files",
    {
        "module": {"main.py": "from h import twice\n" + F, "h.py": TWICE},
        "several on a line": {"main.py": "import os, g as a, h\ntwice = h.twice\n" + F}
        | {"g.py": "", "h.py": TWICE},
        "helper's helper": {"main.py": "from h import *\n" + F, "h.py": "from g import *"}
        | {"g.py": TWICE},
        "package": {"main.py": "from p import (\n    h,\n)\ntwice = h.twice\n" + F}
        | {"p/__init__.py": "", "p/h.py": "from .g import twice", "p/g.py": TWICE},
        "folder on the path": {"lib/h.py": TWICE}
        | {"main.py": "import sys\nsys.path.append('./lib')\nfrom h import twice\n" + F},
        "entry in the helper": {"main.py": "from h import f\nimport h\nh.K = 2\n"}
        | {"h.py": "K = 0\ndef f(x):\n    return K * x\n"},
        "beside other solutions": {"main.py": "import old\n" + TWICE + F}
        | {"old.py": "def f(x): return 0", "older.py": "def f(x): return 1"},
        "notebook": {"main.ipynb": notebook("%run h.py", F), "h.py": TWICE},
    },
)
def test_a_file_gets_the_modules_that_it_imports_from_beside_it(write, make_problem, files):
    paths = {name: write(f"work/{name}", content) for name, content in files.items()}
    main = paths.get("main.py") or paths["main.ipynb"]
    assert judge.check(main, make_problem(CASES)).verdict == "AC"


@pytest.mark.parametrize("name", ["reference", "checkers"])
def test_a_file_cannot_import_the_problems_answers(cli, write, make_problem, name):
    problem = make_problem(CASES, "reference: reference.py", **{name: TWICE + F})
    file = write("problem/mine.py", f"from {name} import f\n")
    assert json.loads(cli("check", file, "--problem", problem, "--json").stdout)["verdict"] == "RV"


def test_in_a_class_no_student_imports_anothers_file(cli, write, make_problem, tmp_path):
    write("class/an.py", TWICE + F)
    write("class/binh.py", "from an import f\n")
    cli("grade", "class", "--problem", make_problem(CASES), "--out", "out")
    lines = (tmp_path / "out/results.jsonl").read_text().splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == ["AC", "RV"]
