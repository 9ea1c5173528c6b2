import zipfile

from sample_submissions import (
    BAD,
    GOOD,
    SLOW,
    THRICE,
    TRIAL,
    TWICE,
    USES_TWICE,
    doubler,
    notebook,
    said,
    table,
    zipped,
)

FROM_H = "from h import twice\n" + USES_TWICE
RANDOM = "import random\n" + doubler("2 * x + int(random.random())")
STATE = "K = 0\nT = []\ndef use(k):\n    global K\n    K = k\ndef twice(x):\n    return K * x\n"
BINARY = b"\x00\x05\x16\x07\xff"

LAYOUTS = {
    "nested": {"Nguyễn Văn A/bài 1/v1.0/tree.py": GOOD},
    "beside a report": {"tree.py": GOOD, "report.pdf": b"%PDF-1.7", "iris.csv": "1,2"},
    "from a helper": {"a/tree.py": FROM_H, "a/h.py": TWICE},
    "helper by name": {"tree.py": "import h as u\n" + doubler("u.twice(x)"), "h.py": TWICE},
    "helper by star": {"tree.py": "from h import *\n" + USES_TWICE, "h.py": TWICE},
    "helper in a method": {"tree.py": USES_TWICE.replace("return", "from h import twice; return")}
    | {"h.py": TWICE},
    "helper with a demo": {"tree.py": FROM_H, "h.py": f"import pandas\n{TWICE}input()\n{SLOW}"},
    "helper's helper": {"tree.py": FROM_H, "h.py": "from g import *", "g.py": TWICE},
    "helper saved as text": {"tree.PY": FROM_H, "h.py.txt": TWICE},
    "helper on sys.path": {"tree.py": "import sys\nsys.path.append('lib')\n" + FROM_H}
    | {"lib/h.py": TWICE},
    "nearest helper": {"a/tree.py": FROM_H, "a/h.py": TWICE, "h.py": THRICE, "b/h.py": THRICE},
    "helper with a library's name": {"tree.py": "from statistics import twice\n" + USES_TWICE}
    | {"statistics.py": TWICE},
    "helper imports back": {"tree.py": "import h\nK = 2\n" + doubler("h.twice(x)")}
    | {"h.py": "import tree\ndef twice(x):\n    return tree.K * x\n"},
    "helper's constant is set": {"tree.py": "import h\nh.K = 2\n" + FROM_H, "h.py": STATE},
    "helper is configured": {"tree.py": "import h\nh.use(2)\n" + FROM_H, "h.py": STATE},
    "helper is configured by name": {"tree.py": "from h import use\nuse(2)\n" + FROM_H}
    | {"h.py": STATE},
    "helper's table is filled": {"h.py": STATE}
    | {"tree.py": "from h import T\nT.append(2)\n" + doubler("T[0] * x")},
    "helper patches the class": {
        "tree.py": f"from h import add_to\n{BAD}@add_to(Doubler)\ndef predict(s, x): return 2 * x",
        "h.py": "def add_to(cls):\n    return lambda f: setattr(cls, f.__name__, f)\n",
    },
    "helper runs an experiment": {
        "tree.py": "import h\n" + doubler("h.twice(x)") + "h.run()\n",
        "h.py": f"{TWICE}SCORES = []\ndef run():\n    SCORES.append({SLOW})\n",
    },
    "broken helper of the demo": {"tree.py": f"import h\n{GOOD}h.run()\n", "h.py": "def run(:"},
    "package": {
        "p/__init__.py": "from .tree import Doubler\n",
        "p/tree.py": "from .h import twice\n" + USES_TWICE,
        "p/h.py": TWICE,
        "main.py": "from p import Doubler\n" + TRIAL,
    },
    "dotted import": {"tree.py": "import p.h\n" + doubler("p.h.twice(x)"), "p/h.py": TWICE},
    "import from above": {"p/a/tree.py": "from .. import h\n" + doubler("h.twice(x)")}
    | {"p/h.py": TWICE},
    "inside of a package": {"__init__.py": "", "h.py": TWICE}
    | {"tree.py": "from .h import twice\n" + USES_TWICE},
    "inside of a package that names itself": {"__init__.py": "", "h.py": TWICE}
    | {"tree.py": "from work.h import twice\n" + USES_TWICE},
    "notebook with a helper": {"a.ipynb": notebook(FROM_H), "h.py": TWICE},
    "notebook runs a helper": {"a.ipynb": notebook("%run ./h.py", USES_TWICE), "h.py": TWICE},
    "notebook tries the file": {"tree.py": GOOD}
    | {"a.ipynb": notebook("from tree import Doubler", TRIAL)},
    "tests": {"tree.py": GOOD, "test_tree.py": "import pytest\nfrom tree import *\n" + TRIAL},
    "macOS litter": {"a/tree.py": GOOD, "__MACOSX/a/._tree.py": BINARY, "a/.DS_Store": BINARY},
    "editor litter": {"tree.py": GOOD}
    | dict.fromkeys(["tree.py~", "#tree.py#", "tree.py.bak", ".history/tree_1.py"], BAD)
    | {"tempCodeRunnerFile.py": BAD, "__pycache__/tree.cpython-311.pyc": BINARY},
    "checkpoints": {"a.ipynb": notebook(GOOD)}
    | {".ipynb_checkpoints/a-checkpoint.ipynb": notebook(BAD)},
    "venv": {"tree.py": GOOD, "env/pyvenv.cfg": "", "env/bin/a.py": BAD}
    | {"env/lib/python3.11/site-packages/b.py": BAD},
    "venv made in the work's own folder": {"a/tree.py": GOOD, "a/pyvenv.cfg": ""}
    | {"a/Scripts/a.py": BAD},
    "stray random.py": {"tree.py": RANDOM, "random.py": "print(input())"},
    "stray random.py that tries random": {"tree.py": RANDOM}
    | {"random.py": "import random\nprint(random.random())"},
    "stray random.py with a variable": {"random.py": "choice = 4"}
    | {"tree.py": "from random import choice\n" + doubler("choice([2]) * x")},
    "stray numpy.py": {"tree.py": "import numpy\n" + doubler("numpy.add(x, x)")}
    | {"numpy.py": "def add(a, b): pass"},
    "other broken files": {"tree.py": GOOD, "old.py": "print 'a'", "b.py": BINARY, "c.ipynb": "{"},
    "identical copies": {"tree.py": GOOD, "tree (1).py": GOOD, "copy/tree.py": GOOD},
    "copy with comments": {
        "a.py": GOOD,
        "b.py": "# mine\n" + GOOD.replace(":\n", ":\n    'A'\n", 1),
    },
    "notebook and its export": {"a.ipynb": notebook("!ls", GOOD, TRIAL), "a.py": GOOD},
    "beside the starter": {"tree.py": GOOD}
    | {"starter.py": GOOD.replace("return 2 * x", "raise NotImplementedError")},
    "zip inside": {"report.pdf": b"%PDF-", "code.zip": zipped({"tree.py": FROM_H, "h.py": TWICE})},
    "zipped data": {"tree.py": GOOD, "data.zip": zipped({"a.csv": "1"}, zipfile.ZIP_BZIP2)},
    "damaged zip of data": {"tree.py": GOOD, "data.zip": zipped({"a.csv": "1"})[:40]},
}


@table("files", LAYOUTS)
def test_a_folder_and_its_zip_are_both_accepted(grade, files):
    for result in (grade(files), grade(zipped(files), "work.zip")):
        assert result.verdict == "AC", said(result)


@table(
    "files",
    {
        "wrong helper": {"a/tree.py": FROM_H, "a/h.py": THRICE, "h.py": TWICE},
        "right only in a checkpoint": {"tree.py": BAD, ".ipynb_checkpoints/tree.py": GOOD},
        "helper configured wrongly": {"tree.py": "import h\nh.use(3)\n" + FROM_H}
        | {"h.py": STATE + "use(2)\n"},
    },
)
def test_other_files_do_not_mend_a_wrong_solution(grade, files):
    assert grade(files).verdict == "WA"


def test_a_zip_may_have_backslashes_and_any_name(grade):
    data = zipped({"a\\": "", "a\\tree.py": FROM_H, "./a/h.py": TWICE}, zipfile.ZIP_STORED)
    assert grade(data, "tree.py").verdict == "AC"


def test_utf8_names_that_a_zip_does_not_flag_are_read(grade):
    name = "ha\u0300m.py".encode()
    stand_in = "x" * len(name)
    data = zipped({"tree.py": "from hàm import twice\n" + USES_TWICE, stand_in: TWICE})
    assert grade(data.replace(stand_in.encode(), name), "work.zip").verdict == "AC"


def test_the_links_of_a_venv_are_no_fault(grade, write):
    venv = write("work/pyvenv.cfg", "").parent
    (venv / "lib64").symlink_to(write("work/lib/a.txt", "").parent)
    assert grade({"tree.py": GOOD}).verdict == "AC"


def test_an_exception_in_a_helper_names_its_file(grade):
    [case] = grade({"tree.py": FROM_H, "h.py": TWICE.replace("2 * x", "x / 0")}).cases
    assert [(place.file, place.line) for place in case.detail.trace] == [
        ("tree.py", 4),
        ("h.py", 2),
    ]
