import json
import re
import textwrap
from pathlib import Path

import pytest

from benchmarks.copies.disguises import disguised, in_notebook
from benchmarks.copies.tuning_kit import TUNING
from judge.loading.submission import submission_from
from judge.problem import load_problem
from judge.similarity.compare import compare
from judge.similarity.work import Work
from judge.student.start import starter_files

ROOT = Path(__file__).parents[2]
HONEST = {
    path.stem: path.read_text("utf-8")
    for pattern in ("submissions/decision-tree/accepted/*.py", "benchmarks/copies/plain/*.txt")
    for path in sorted(ROOT.glob(pattern))
}
TREE = HONEST["first_best"]
EVERY = ["renamed", "reordered", "dead code", "rewritten"]
KEEP = ["DecisionTreeClassifierScratch", "fit", "predict", "max_depth", "min_samples_split"]


@pytest.fixture(scope="module")
def problem():
    return load_problem("decision-tree")


def works(sources):
    for name, files in sources.items():
        files = {"tree.py": files} if isinstance(files, str) else files
        yield Work(name, name, submission_from({k: v.encode() for k, v in files.items()}))


def flagged(comparison):
    return {(pair.a.id, pair.b.id) for pair in comparison.pairs if pair.flagged}


def ids(authors):
    return [author.id for author in authors]


@pytest.mark.parametrize("knows_problem", [True, False])
def test_copies_under_every_disguise_in_a_notebook_are_flagged_and_no_honest_pair(
    problem, knows_problem
):
    copies = {
        f"{name} copy": {"a.ipynb": in_notebook(disguised(code, EVERY, TUNING, KEEP, 1), TUNING)}
        for name, code in HONEST.items()
    }
    comparison = compare(works(HONEST | copies), problem if knows_problem else None)
    assert flagged(comparison) == {(name, f"{name} copy") for name in HONEST}


def test_a_source_that_most_of_the_class_copied_is_one_group_whatever_top_is(problem):
    copies = {f"copy {n}": disguised(TREE, ["renamed"], TUNING, KEEP, n) for n in range(40)}
    comparison = compare(works(HONEST | copies), problem, top=2)
    assert [ids(group.members) for group in comparison.groups] == [["first_best", *copies]]
    assert len(comparison.pairs) == 2


def test_the_reference_and_a_known_source_are_named_and_are_no_pair(problem):
    leaked = disguised(problem.reference.read_text("utf-8"), EVERY, TUNING, KEEP, 2)
    comparison = compare(works(HONEST | {"leak": leaked}), problem, works({"2025/An": TREE}))
    found = {(pair.a.id, pair.b.id) for pair in comparison.sources}
    assert found == {("leak", "reference"), ("first_best", "2025/An")}
    assert not flagged(comparison)


def test_short_answers_are_too_short_to_tell_even_when_they_are_the_same():
    gini = "def gini(y):\n    p = [y.count(c) / len(y) for c in set(y)]\n"
    gini += "    return 1 - sum(q * q for q in p)\n"
    comparison = compare(works({"an": gini, "binh": gini}))
    assert ids(comparison.too_short) == ["an", "binh"] and not flagged(comparison)


def test_a_starter_is_no_sign_of_copying_even_where_its_blanks_cut_it_off(write):
    given = TREE.replace("        best, lowest =", "        BLANK\n        best, lowest =")
    given = given.replace(
        "        node = Node(majority", "        BLANK\n        node = Node(majority"
    )
    write("p/starter.py", given.replace("BLANK", "raise NotImplementedError"))
    write("p/a.yaml", "- name: a\n  steps:\n    - run: DecisionTreeClassifierScratch().fit\n")
    head = write("p/problem.yaml", f"format: 1\nentry: {KEEP[0]}\ngroups: {{a: 1}}\n")
    filled = {"an": given.replace("BLANK", "X = X + 0"), "binh": given.replace("BLANK", "pass")}
    filled["chi"] = filled["an"]
    assert flagged(compare(works(filled)))
    assert ids(compare(works(filled), load_problem(head)).too_short) == list(filled)


def test_untouched_notebooks_are_too_short_to_tell():
    lab = load_problem("tree-lab")
    notebook = {"lab.ipynb": (lab.folder / "tree_lab.ipynb").read_text("utf-8")}
    assert ids(compare(works({"an": notebook, "binh": notebook}), lab).too_short) == ["an", "binh"]


HELPERS, _, CLASS = TREE.partition("class DecisionTree")
SAME_CODE = {
    "a helper module": {
        "parts.py": HELPERS,
        "main.py": f"import numpy as np\nfrom parts import *\nclass DecisionTree{CLASS}",
    },
    "a lost colon": TREE.replace("if split is None:", "if split is None"),
    "a lost colon after def": TREE.replace("X, y, depth):", "X, y, depth)"),
    "a lost bracket": TREE.replace("Node(majority(y))", "Node(majority(y)"),
    "prose below": TREE + "Em xin cảm ơn thầy!\n" * 50,
    "Windows": "\ufeff" + TREE.replace("    ", "\t").replace("\n", "\r\n"),
    "a long sum": TREE + "x = (" + " 1 +\n" * 30_000 + "1)\n",
    "deep brackets": TREE + "x = " + "[\n" * 5000 + "]\n" * 5000,
    "a long chain": TREE + "x = 1\n" + "x = x * x + 1\n" * 5000,
    "many guards": TREE + "def f(x):\n" + "    if x: return 1\n" * 2000,
    "calls that multiply": TREE
    + "".join(f"def f{n}(x):\n    return {f'f{n + 1}(x) + ' * 30}1\n" for n in range(30)),
    "tests that double": TREE + "x = a\n" + "x = x and x\n" * 20 + "if x: pass\n",
    "pasted data": TREE + "data = [" + "1.5, " * 100_000 + "]\n",
    "a damaged notebook beside it": {"tree.py": TREE, "old.ipynb": '{"cells": ' + "[" * 100_000},
    "a lone surrogate": {
        "a.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": TREE + "# \ud800"}]})
    },
}


@pytest.mark.parametrize("how", SAME_CODE)
def test_a_copy_is_found_however_it_is_split_broken_or_padded(problem, how):
    assert flagged(compare(works({"an": TREE, "binh": SAME_CODE[how]}), problem))


BREAKS = {
    "a misnamed method": lambda code: code.replace("def fit(", "def train("),
    "methods outside their class": lambda code: re.sub(r"(?m)^    def ", "def ", code),
    "no-break spaces": lambda code: code.replace("    ", "\xa0" * 4),
    "line numbers": lambda code: "".join(f"{n} {x}\n" for n, x in enumerate(code.split("\n"))),
    "never defined": lambda code: "def main():\n" + textwrap.indent(code, "    "),
}


@pytest.mark.parametrize("how", BREAKS)
def test_broken_copies_are_flagged_and_honest_work_that_is_broken_alike_is_not(problem, how):
    renamed = TREE.replace("lowest", "least").replace("node", "nut") + "# bai cua em\n"
    broken = {name: BREAKS[how](code) for name, code in (HONEST | {"copy": renamed}).items()}
    comparison = compare(works(broken), problem)
    assert flagged(comparison) == {("first_best", "copy")} and not comparison.too_short
    marked = [line.text for x in comparison.pairs[0].evidence.b for line in x.lines if line.matches]
    assert any("mask = X[:, j] <= t" in line for line in marked)


def test_a_copy_that_does_not_load_is_flagged_with_its_original(problem):
    assert flagged(compare(works({"an": TREE, "binh": BREAKS["no-break spaces"](TREE)}), problem))


@pytest.mark.parametrize("name", ["tree-classifier", "pruning"])
def test_starters_and_tiny_answers_are_not_flagged_for_being_broken_alike(name):
    problem = load_problem(name)
    main, files = starter_files(problem, "en")
    for code in (files[main].decode(), "def fit(x:\n    return 2 * x\n", "\n"):
        for broken in (code, *(how(code) for how in BREAKS.values())):
            assert not flagged(compare(works({"an": broken, "binh": broken}), problem))


def test_short_answers_are_not_flagged_for_the_same_long_demo(write):
    write("p/a.yaml", "- {name: a, steps: [{run: double(2), equals: 4}]}")
    problem = load_problem(write("p/problem.yaml", "format: 1\nentry: double\ngroups: {a: 1}\n"))
    code = f"def double(x):\n    return 2 * x\n{TREE}"
    assert not flagged(compare(works({"an": code, "binh": code}), problem))


def test_what_could_not_be_compared_is_listed():
    comparison = compare(works({"an": {"a.pdf": "%PDF-1"}, "binh": TREE + "# ...\n" * 50_000}))
    assert (ids(comparison.unread), ids(comparison.partly_read)) == (["an"], ["binh"])
    assert compare([]).pairs == ()


def test_a_submission_is_never_run(tmp_path):
    compare(works({"an": f"open({str(tmp_path / 'canary')!r}, 'w')", "binh": TREE}))
    assert not (tmp_path / "canary").exists()


def test_a_pair_shows_its_matching_lines_and_only_the_words_that_others_lack(problem):
    one = TREE.replace("lowest", "lowset") + "# cho nay kho qua troi\n"
    other = one.replace("return node.label", "return round(abs(hash(row)) % 7)")
    rest = {name: code for name, code in HONEST.items() if code is not TREE}
    evidence = compare(works(rest | {"an": one, "binh": other}), problem).pairs[0].evidence
    marks = {line.text.strip(): line.matches for part in evidence.b for line in part.lines}
    assert marks["mask = X[:, j] <= t"] and not marks["return round(abs(hash(row)) % 7)"]
    assert "cho nay kho qua troi" in evidence.comments
    assert "Kich thuoc du lieu khong hop le" not in evidence.comments
    assert "lowset" in evidence.names and "left" not in evidence.names
