"""A small problem, and model-written submissions to it with known scores."""

import csv
import io
import json
import zipfile

CASES = """
- {name: two, hint: Multiply by two., steps: [{run: f(2), equals: 4}]}
- {name: three, steps: [{run: f(3), equals: 6}]}
- {name: zero, steps: [{run: f(0), equals: 0}]}
- {name: a secret, hidden: true, hint: SECRET HINT, steps: [{run: f(40961), equals: 81922}]}
"""
FULL = "def f(x):\n    return 2 * x\n"
HALF = "def f(x):\n    print(x)\n    return x * x\n"
QUARTER = "def f(x):\n    return x\n"
BROKEN = "def f(x:\n"
SCORES = {FULL: 10, HALF: 5, QUARTER: 2.5, BROKEN: 0}

MOODLE_HEADER = (
    'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",'
    '"Last modified (submission)","Last modified (grade)","Feedback comments"'
)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def worksheet(*students, top="20.00"):
    rows = (
        f'"Participant {number}","{name}",s{number}@example.edu,"Submitted for grading",,{top},Yes,'
        '"Monday, 2 March 2026, 9:14 PM",-,'
        for number, name in students
    )
    return "\ufeff" + "\n".join([MOODLE_HEADER, *rows, ""])


def distinct(count, pause=0.0):
    """A class in which no two submissions are the same, and each student's score."""
    kinds = [FULL, HALF, QUARTER]
    files = {
        f"s{n}.py": "import time\n"
        + kinds[n % 3].replace(":\n", f":\n    time.sleep({pause})  # {n}\n", 1)
        for n in range(count)
    }
    return files, {f"s{n}": SCORES[kinds[n % 3]] for n in range(count)}


def results(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_bytes().splitlines()]


def scores(folder):
    return {result["student"]["id"]: result["score"] for result in results(folder)}


def table(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


AN, HA = "An_1_assignsubmission_file_/a.py", "Lê Hà_2_assignsubmission_file_/a.py"
CLASS = {AN: FULL, HA: HALF}
BOOK = worksheet((1, "An"), (2, "Lê Hà"), (3, "Chi"))


def with_grades(*grades, book=BOOK):
    parts = book.split(",,20.00")
    return "".join(f"{a},{b},20.00" for a, b in zip(parts, grades, strict=False)) + parts[-1]


def grades(out):
    return [row[4] for row in table(out / "gradebook.csv")[1:]]


def edit(path, old, new):
    content = path.read_bytes().decode()
    assert old in content
    path.write_bytes(content.replace(old, new, 1).encode())
