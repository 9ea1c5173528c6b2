"""`judge import TESTS --reference FILE` makes a problem that marks as the suite's own tool does."""

import io
import json
import os
import shutil
import subprocess
import sys
import textwrap
import zipfile
from xml.etree import ElementTree

import pytest
from sample_suites import GRADESCOPE, PYTEST, STATS, UNITTEST

from judge.authoring.importing.suites.convert import import_suite
from judge.grading.grader import Grader

slow = pytest.mark.slow

DOUBLE = "def double(x):\n    return 2 * x\n\n\ndef half(x):\n    return x / 2\n"
TEST_DOUBLE = "from twice import double\ndef test_double(): assert double(2) == 4\n"
DECORATORS = "import unittest\nfrom gradescope_utils.autograder_utils.decorators import *\n"

RUN_GRADESCOPE = """
import unittest
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
with open("results.json", "w") as stream:
    JSONTestRunner(stream=stream).run(unittest.defaultTestLoader.discover("tests", "test*.py", "."))
"""


class Course:
    """A sample suite, the problem that it became, and the real tool beside it."""

    def __init__(self, sample, folder):
        self.sample, self.source, self.problem = sample, folder / "source", folder / "problem"
        for name, text in sample.files.items():
            (self.source / name).parent.mkdir(parents=True, exist_ok=True)
            (self.source / name).write_text(textwrap.dedent(text))
        tests, reference = self.source / sample.tests, self.source / sample.reference
        self.imported = import_suite(tests, reference, self.problem)

    def grade(self, source, name="my work.py", show_hidden=True):
        with Grader(self.problem) as grader:
            return grader.grade({name: source.encode()}, show_hidden=show_hidden)

    def run_beside(self, source, folder, *arguments):
        shutil.copytree(self.source, folder)
        (folder / (self.sample.solution or self.sample.reference)).write_text(source)
        environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, check=False)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    made = {}

    def imported(sample):
        if id(sample) not in made:
            made[id(sample)] = Course(sample, tmp_path_factory.mktemp("course"))
            assert made[id(sample)].imported.is_sound, made[id(sample)].imported.lines
        return made[id(sample)]

    return imported


@pytest.fixture
def imported(write, judge):
    """Import a folder of these files, with `twice.py` as the reference, to the problem `p`."""

    def run(files):
        for name, content in ({"twice.py": DOUBLE} | files).items():
            write(f"suite/{name}", content)
        return judge("import", "suite", "--reference", "suite/twice.py", "--out", "p")

    return run


@pytest.fixture
def graded(tmp_path):
    def grade(source):
        with Grader(tmp_path / "p") as grader:
            result = grader.grade({"work.py": source.encode()}, show_hidden=True)
        return {case.name: case for case in result.cases}

    return grade


def failed(result):
    return {case.name: case for case in result.cases if case.verdict != "AC"}


def comparisons():
    for name, sample in (("pytest", PYTEST), ("unittest", UNITTEST)):
        for submission in sample.submissions:
            marks = [] if (name, submission) == ("pytest", "forgetful") else [slow]
            yield pytest.param(sample, submission, id=f"{name}-{submission}", marks=marks)


@pytest.mark.parametrize(("sample", "submission"), list(comparisons()))
def test_each_test_gets_the_mark_that_pytest_gives_it(course, tmp_path, sample, submission):
    source, real = sample.submission(submission), tmp_path / "real"
    course(sample).run_beside(source, real, "-m", "pytest", sample.tests, "--junitxml=out.xml")
    theirs = {}
    for test in ElementTree.parse(real / "out.xml").iter("testcase"):
        key = test.get("classname").rpartition(".")[2], test.get("name")
        theirs[key] = theirs.get(key, True) and len(test) == 0

    cases = course(sample).grade(source).cases
    assert {(case.group, case.name): case.earned == 1 for case in cases} == theirs
    assert all(case.verdict == "AC" for case in cases) == (submission == "right")


@pytest.mark.peer_tools
@pytest.mark.parametrize("submission", GRADESCOPE.submissions)
def test_each_test_gets_the_points_that_gradescope_utils_gives_it(course, tmp_path, submission):
    source, real = GRADESCOPE.submission(submission), tmp_path / "real"
    course(GRADESCOPE).run_beside(source, real, "-c", RUN_GRADESCOPE)
    theirs = json.loads((real / "results.json").read_text())
    points = {test["name"].split()[0]: test.get("score", 0) for test in theirs["tests"]}
    hidden = {test["name"].split()[0] for test in theirs["tests"] if "visibility" in test}

    result = course(GRADESCOPE).grade(source)
    ours = {case.name: case.earned for case in result.cases}
    assert ours == pytest.approx(dict.fromkeys(ours, 0) | points, abs=1e-4)
    assert result.score == pytest.approx(theirs["score"], abs=1e-4)
    assert {case.name for case in result.cases if case.hidden} == hidden


def test_weights_partial_credit_and_order_are_those_of_gradescope_utils(course):
    assert course(GRADESCOPE).grade(GRADESCOPE.submission("right")).score == 18.5
    result = course(GRADESCOPE).grade(GRADESCOPE.submission("off by one"))
    earned = {case.name: round(case.earned, 4) for case in result.cases if case.earned}
    assert earned == {"test_empty": 2, "test_hidden_parts": 1, "test_parts": 2.5}
    assert result.max_score == 18.5


def test_students_get_nothing_of_a_hidden_test(course, judge, tmp_path):
    problem = course(GRADESCOPE).problem
    assert judge("pack", problem, "--for", "student", "--out", "bundle.zip").status == 0
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        everything = b"".join(name.encode() + bundle.read(name) for name in bundle.namelist())
    assert b"test_subtests" in everything
    for secret in (b"700", b"sealed", b"SEALED", b"test_last", b"TestLater", b"fsum", b"last year"):
        assert secret not in everything


@slow
def test_a_submission_cannot_show_a_hidden_test_by_reading_its_folder(course):
    spy = """
        import pathlib
        def mean(values):
            text = "".join(path.read_text() for path in pathlib.Path("tests").glob("*.*"))
            print("saw", "test_subtests" in text, "7001" in text, "SEALED" in text)
        spread = Running = lambda *values: None
    """
    result = course(GRADESCOPE).grade(textwrap.dedent(spy), show_hidden=False)
    prints = {x for case in result.cases if case.detail for x in case.detail.prints.splitlines()}
    assert prints == {"saw True False False"}


@slow
def test_hide_errors_shows_only_its_own_message(course):
    [case] = failed(course(GRADESCOPE).grade(GRADESCOPE.submission("other message"))).values()
    assert "Think about empty lists." in case.message
    assert "no values" not in case.message


def test_a_failure_shows_the_assertion_with_its_values_or_the_students_own_line(course):
    source = PYTEST.submission("partly written").replace("/ len(values)", "/ 2")
    failures = failed(course(PYTEST).grade(source))
    wrong, crashed = failures["test_heights"], failures["test_power[1]"]
    assert wrong.verdict == "WA"
    assert wrong.detail.outcome.startswith("The test failed.\ntests/test_mean.py:")
    for part in ("assert stats.mean(heights) ==", "[150.0, 170.0, 190.0]", "255.0 == 170"):
        assert part in wrong.message
    assert crashed.verdict == "RE"
    assert crashed.detail.trace[-1].code == "raise NotImplementedError"


@slow
@pytest.mark.parametrize("sample", [PYTEST, UNITTEST, GRADESCOPE], ids=["pytest", "unittest", "gs"])
def test_the_problem_verifies_and_its_bundle_passes_the_reference(course, judge, write, sample):
    problem = course(sample).problem
    assert judge("verify", problem).status == 0
    assert judge("pack", problem, "--for", "student", "--out", "bundle.zip").status == 0
    assert judge("start", "bundle.zip").status == 0
    assert judge("check", "stats.py", "--problem", "bundle.zip").status == 1
    write("stats.py", sample.submission("right"))
    assert judge("check", "stats.py", "--problem", "bundle.zip").status == 0


@slow
def test_a_class_is_graded(course, judge, write, tmp_path):
    write("class/an.py", GRADESCOPE.submission("right"))
    write("class/binh.py", GRADESCOPE.submission("unchecked"))
    done = judge("grade", "class", "--problem", course(GRADESCOPE).problem, "--out", "marks")
    assert done.status == 0, done.text
    marks = "".join(file.read_text("utf-8") for file in (tmp_path / "marks").glob("*.csv"))
    assert "18.5" in marks
    assert "16.5" in marks


@slow
def test_a_repro_script_fails_until_the_mistake_is_mended(course, judge, write, tmp_path):
    problem = course(PYTEST).problem
    judge("start", problem)
    write("stats.py", PYTEST.submission("off by one"))
    done = judge("check", "stats.py", "--problem", problem, "--case", "test_heights", "--repro")
    write("repro.py", done.out)
    before = set(tmp_path.rglob("*"))

    def run():
        return subprocess.run([sys.executable, "repro.py"], capture_output=True, text=True)

    assert "127.5 == 170" in run().stderr
    write("stats.py", PYTEST.submission("right"))
    assert run().returncode == 0
    assert set(tmp_path.rglob("*")) == before


@slow
def test_a_notebook_with_a_demo_gets_the_marks_of_the_same_file(course):
    cells = [*textwrap.dedent(STATS).split("\n\n\n"), "%matplotlib inline\nreport([input()])"]
    cells = [{"cell_type": "code", "source": cell, "metadata": {}} for cell in cells]
    notebook = json.dumps({"nbformat": 4, "cells": cells, "metadata": {}})
    assert not failed(course(PYTEST).grade(notebook, "Lab 1.ipynb"))


def test_the_starter_has_the_interface_and_no_answer(course):
    starter = (course(PYTEST).problem / "starter" / "stats.py").read_text()
    for part in (
        "CALLS = None",
        "SMALLEST = None",
        "def spread(values, power=2):",
        "def add(self",
        "Return the mean.",
    ):
        assert part in starter
    for part in ("return ", "math", "_total", "_middle", "seen"):
        assert part not in starter


def test_students_get_only_the_data_that_the_tests_read(course):
    data = course(PYTEST).problem / "tests" / "data"
    assert {file.name for file in data.iterdir()} == {"heights.txt", "pair-1.txt"}


@slow
def test_a_missing_function_fails_only_the_tests_that_use_it(imported, graded):
    tests = """
        import pytest
        from twice import double, half

        def through_a_helper(x): return half(x)
        def test_double(): assert double(2) == 4
        def test_half(): assert half(2) == 1
        def test_exists(): assert half is not None
        def test_any_error():
            with pytest.raises(Exception):
                through_a_helper(None)
    """
    guarded = """
        try:
            from twice import half
            IS_THERE = True
        except ImportError:
            IS_THERE = False
        def test_guarded(): assert IS_THERE
    """
    assert imported({"test_a.py": tests, "test_b.py": guarded}).status == 0
    cases = graded(DOUBLE.replace("half", "halve"))
    assert [name for name, case in cases.items() if case.verdict == "AC"] == ["test_double"]
    assert 'there is "halve"' in cases["test_half"].message


@slow
def test_a_file_that_the_submission_keeps_from_being_collected_costs_only_its_tests(
    imported, graded
):
    eager = "import twice\nONE = twice.half(2)\ndef test_half(): assert ONE == 1"
    assert imported({"test_a.py": eager, "test_b.py": TEST_DOUBLE}).status == 0
    cases = graded(DOUBLE.replace("x / 2", "x / 0"))
    assert (cases["test_half"].verdict, cases["test_double"].verdict) == ("RE", "AC")
    assert cases["test_half"].detail.trace[-1].code == "return x / 0"


@slow
def test_a_test_is_found_though_its_parameters_are_random(imported, graded):
    tests = """
        import random, pytest, twice
        @pytest.mark.parametrize("x", [random.SystemRandom().random() for _ in range(3)])
        def test_double(x): assert twice.double(x) == x + x
    """
    assert imported({"test_a.py": tests}).status == 0
    assert [case.verdict for case in graded(DOUBLE).values()] == ["AC"] * 3


@slow
def test_a_timeout_fails_its_test_and_the_others_go_on(imported, graded):
    tests = """
        import pytest, twice
        @pytest.mark.timeout(0.3)
        @pytest.mark.parametrize("x", [1, 2, 3])
        def test_double(x): assert twice.double(x) == 2 * x
        def test_half(): assert twice.half(2) == 1
    """
    assert imported({"test_a.py": tests}).status == 0
    cases = graded(DOUBLE.replace("return 2 * x", "for _ in range(10**9): pass"))
    assert "took more than" in cases["test_double[3]"].message
    assert cases["test_half"].verdict == "AC"


@slow
def test_a_test_can_load_the_submission_again(imported, graded):
    tests = """
        import importlib, sys, twice
        def test_reload(capsys):
            importlib.reload(twice)
            assert capsys.readouterr().out == "ready\\n"
        def test_import(capsys):
            del sys.modules["twice"]
            importlib.import_module("twice")
            assert capsys.readouterr().out == "ready\\n"
    """
    assert imported({"test_a.py": tests, "twice.py": DOUBLE + "print('ready')"}).status == 0
    assert [case.verdict for case in graded(DOUBLE + "print('set')").values()] == ["WA", "WA"]


@slow
def test_a_test_reads_the_submission_even_if_its_entry_is_a_librarys_function(imported, graded):
    reads = """
        import inspect, twice
        def test_own_work(): assert "neg as" not in inspect.getsource(twice) and twice.double(1)
    """
    assert imported({"test_a.py": reads}).status == 0
    assert (
        "'neg as' not in" in graded("from operator import neg as double")["test_own_work"].message
    )


@slow
def test_the_references_demo_gives_students_no_file(imported, judge, tmp_path):
    demo = "if __name__ == '__main__':\n    import labels\n    open('labels.txt')"
    files = {"labels.py": "SECRET = 7001", "labels.txt": "7001", "twice.py": DOUBLE + demo}
    assert imported({"test_a.py": TEST_DOUBLE} | files).status == 0
    assert b"7001" not in students_files(judge, tmp_path)


def students_files(judge, tmp_path):
    assert judge("pack", "p", "--for", "student", "--out", "bundle.zip").status == 0
    with zipfile.ZipFile(io.BytesIO((tmp_path / "bundle.zip").read_bytes())) as bundle:
        return b"".join(map(bundle.read, bundle.namelist()))


@slow
@pytest.mark.parametrize(
    "files",
    [
        {"model.py": "def half(x): return x * 0.5000", "test_a.py": "import model as model"},
        {
            "key/twice.py": "def half(x): return x * 0.5000",
            "test_a.py": "import key.twice as model",
        },
    ],
)
def test_tests_that_need_a_model_answer_are_hidden(imported, graded, judge, tmp_path, files):
    compares = "\nimport twice\ndef test_half(): assert twice.half(3) == model.half(3)"
    done = imported(files | {"test_a.py": files["test_a.py"] + compares, "test_b.py": TEST_DOUBLE})
    assert done.status == 0
    assert "with an answer in it: test_a.py::test_half" in done.out
    assert b"0.5000" not in students_files(judge, tmp_path)
    assert graded(DOUBLE.replace("x / 2", "x // 2"))["test_half"].verdict == "WA"


@slow
def test_a_hidden_test_that_is_made_in_a_loop_hides_its_file(imported, judge, tmp_path):
    made = """
        from twice import half
        class TestMade(unittest.TestCase):
            @weight(1)
            def test_shown(self): assert half(2) == 1
        for x in (7002, 7004):
            setattr(TestMade, f"test_{x % 10}", visibility("hidden")(lambda self: half(x) and None))
    """
    shown = "import twice\nclass TestShown(unittest.TestCase):\n  def test_a(self): twice.double(1)"
    done = imported(
        {"test_a.py": DECORATORS + textwrap.dedent(made), "test_b.py": DECORATORS + shown}
    )
    assert "4 cases (3 hidden)" in done.out
    assert b"7002" not in students_files(judge, tmp_path)


@slow
def test_the_runners_own_visibility_is_the_default(imported):
    tests = """
        from twice import double
        class TestDouble(unittest.TestCase):
            @weight(1)
            def test_a(self): assert double(1) == 2
            @weight(1)
            @visibility("visible")
            def test_b(self): assert double(2) == 4
    """
    runner = "JSONTestRunner(visibility='after_published', stream=f).run(suite)"
    done = imported({"tests.py": DECORATORS + textwrap.dedent(tests), "run_tests.py": runner})
    assert done.status == 0
    assert "2 cases (1 hidden)" in done.out


@slow
@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"test_b.py": "import twice\ndef test_b(): assert twice.half(2) == 3"}, "1.0 == 3"),
        ({"test_b.py": "import no_such_package"}, "test_b.py cannot be collected"),
        ({"test_b.py": "import pytest\npytest.importorskip('no_such')"}, "skipped as a whole"),
        ({"test_b.py": "import pytest\n@pytest.mark.points(3)\ndef test_b(): 1"}, 'mark "points"'),
        ({"test_b.py": "def test_b(mocker): pass"}, "There is no fixture 'mocker'"),
        (
            {"test_a.py": "import twice\ndef test_a(): assert twice.half"},
            "starter earns full marks",
        ),
        ({"test_b.py": "def load_tests(loader, tests, pattern): 1"}, "does not call load_tests"),
        ({"test_b.py": "def punish(set_score): set_score(-1)\ndef test_b(): 1"}, "score below 0"),
        ({"run.py": "JSONTestRunner(post_processor=late).run(suite)"}, "given post_processor"),
        ({"pytest.ini": "[pytest]\naddopts = --cov -m basic"}, "no plugin takes --cov"),
        ({"test_b.py": f"{DECORATORS}@weight(-1)\ndef test_b(): pass"}, "A weight must be from 0"),
        (
            {"test_b.py": f"{DECORATORS}@partial_credit(1)\ndef test_b(set_score=0): set_score(2)"},
            "cannot be above its weight",
        ),
    ],
)
def test_what_could_change_a_mark_is_named_with_status_1(imported, tmp_path, files, said):
    done = imported({"test_a.py": TEST_DOUBLE} | files)
    assert done.status == 1
    assert said in done.out.partition("To be mended:")[2]
    assert (tmp_path / "p" / "problem.yaml").is_file()


@slow
@pytest.mark.parametrize(
    "files",
    [
        {"test_a.py": b"\xef\xbb\xbf" + TEST_DOUBLE.replace("\n", "\r\n").encode()},
        {"test_a.py": f"# coding: latin-1\n{TEST_DOUBLE}assert len('é') == 1".encode("latin-1")},
        {"test_a.py": f"{TEST_DOUBLE}assert len('''\\n''' + r'\\n' + \"'''\") == 6"},
        {"test_a.py": f"{TEST_DOUBLE}import unittest\nunittest.main()"},
        {"test_a.py": TEST_DOUBLE, "tox.ini": "[pytest]\naddopts = --cov=twice"},
        {
            "bài tập/test_a.py": f"{TEST_DOUBLE}open('x.txt').close()",
            "bài tập/x.txt": "",
            "x.txt": "",
        },
        {
            "lab/__init__.py": "from .twice import double",
            "test_a.py": "if 0: import click.twice\n" + TEST_DOUBLE.replace("twice", "lab"),
        },
        {
            "test_a.py": """
                import importlib.util, pathlib
                path = pathlib.Path(__file__).with_name("twice.py")
                spec = importlib.util.spec_from_file_location("work", path)
                spec.loader.exec_module(work := importlib.util.module_from_spec(spec))
                def test_double(): assert work.double(2) == 4
            """
        },
        {
            "test_a.py": f"import sys\nsys.path.append('lib')\nimport tools\n{TEST_DOUBLE}",
            "lib/tools.py": "import click",
            "examples/click.py": "",
        },
        {
            "conftest.py": "pytest_plugins = ['plugin']",
            "plugin.py": "import pytest\n@pytest.fixture\ndef two(): return 2",
            "test_a.py": TEST_DOUBLE.replace("()", "(two)"),
        },
    ],
    ids=[
        "bom",
        "latin-1",
        "quotes",
        "unguarded",
        "coverage",
        "folder",
        "namesake",
        "by path",
        "sys.path",
        "plugin",
    ],
)
def test_a_suite_imports_as_it_was_written(imported, graded, files):
    done = imported(files)
    assert done.status == 0, done.text
    assert graded(DOUBLE.replace("2 * x", "x"))["test_double"].verdict == "WA"


@slow
def test_a_suite_that_is_run_from_its_own_folder_finds_its_data(write, judge):
    write("work/twice.py", DOUBLE)
    write("work/tests/four.txt", "4")
    write("work/tests/test_a.py", TEST_DOUBLE.replace("4", "int(open('four.txt').read())"))
    assert judge("import", "work/tests", "--reference", "work/twice.py", "--out", "p").status == 0


@slow
def test_the_solution_may_be_one_module_of_a_package_that_students_are_given(write, judge, graded):
    pack = "from lab.shapes import Box\ndef pack(): return Box()"
    write("work/src/lab/__init__.py", "")
    write("work/src/lab/shapes.py", "class Box: pass")
    write("work/src/lab/sizes.py", "ONE = 1")
    write("work/src/lab/pack.py", pack)
    tests = """
        from lab import pack, shapes, sizes
        def test_pack(): assert isinstance(pack.pack(), shapes.Box) == sizes.ONE
    """
    write("work/tests/test_a.py", tests)
    done = judge("import", "work/tests", "--reference", "work/src/lab/pack.py", "--out", "p")
    assert done.status == 0, done.text
    assert graded(pack.replace("Box()", "Box"))["test_pack"].verdict == "WA"


@slow
def test_the_suite_is_collected_only_in_the_sandbox(imported, tmp_path, sandbox):
    if sandbox.level == "none":
        pytest.skip("This machine gives no isolation.")
    canary = tmp_path / "canary"
    writes = f"import contextlib\nwith contextlib.suppress(OSError): open({str(canary)!r}, 'w')\n"
    files = {"conftest.py": writes, "test_a.py": writes + TEST_DOUBLE, "twice.py": writes + DOUBLE}
    assert imported(files).status == 0
    assert not canary.exists()


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"notes.py": ""}, "has no test_*.py"),
        ({"test_a.py": TEST_DOUBLE, "twice.py": "def double(:"}, "twice.py:1: is not Python 3"),
        pytest.param({"test_a.py": "import twice"}, "finds no test", marks=slow),
        pytest.param({"test_a.py": "import twice\nprint 1"}, "SyntaxError", marks=slow),
        pytest.param({"test_a.py": "import lab1"}, 'no test loads "twice"', marks=slow),
        pytest.param({"test_a.py": "import os\nos._exit(3)"}, "ended pytest", marks=slow),
    ],
)
def test_a_suite_that_cannot_be_used_writes_nothing(imported, tmp_path, files, said):
    done = imported(files)
    assert done.status == 2
    assert said in done.err
    assert not (tmp_path / "p").exists()


def test_a_suite_without_a_reference_is_told_what_to_add(write, judge):
    done = judge("import", write("test_a.py", TEST_DOUBLE), "--out", "p")
    assert done.status == 2
    assert "add --reference FILE" in done.err
