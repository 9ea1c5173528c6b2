import io
import shutil
import zipfile

import pytest

from judge.authoring.pack.gradescope import for_gradescope
from judge.problem import load_problem
from judge.problem.bundle import load_bundle, zipped
from judge.problem.export import grading_files, problem_digest

CASES = "- {name: a, generator: g, data: {x: 1}, steps: [{run: f(x), check: c}]}"
FILES = {
    "checkers": "from rules import c",
    "rules": "def c(value, context):\n    import words\n    return words.NO if value - 1 else None",
    "words": "NO = 'Not one.'",
    "generators": "import draws, reference\ndef g(rng): return {'x': reference.f(draws.ONE)}",
    "draws": "ONE = 1",
    "unused": "",
}


@pytest.fixture(params=["beside", "listed"])
def folder(request, author, tmp_path):
    if request.param == "beside":
        return author(CASES, **FILES)
    made = author(CASES, extra="modules: [../words.py, ../draws.py, ../unused.py]", **FILES)
    for name in ("words.py", "draws.py", "unused.py"):
        (made / name).rename(tmp_path / name)
    return made


@pytest.fixture
def message(check, write):
    wrong = write("mine/wrong.py", "def f(x): return 2")
    return lambda problem: check(wrong, problem).cases[0].message


def python_files(names):
    return {name.rpartition("/")[2][:-3] for name in names if name.endswith(".py")}


def test_checkers_and_generators_import_their_modules(judge, folder, message):
    assert "Not one." in message(folder)
    done = judge("generate", folder, "--seed", 1)
    assert done.status == 0, done.text


def test_a_students_bundle_has_only_the_modules_that_the_checkers_import(
    judge, folder, message, tmp_path
):
    assert "words.py ships readable" in judge("pack", folder, "--for=student", "--out=p.zip").err
    with zipfile.ZipFile("p.zip") as bundle:
        assert python_files(bundle.namelist()) == {"checkers", "rules", "words"}
    assert "Not one." in message(tmp_path / "p.zip")


def test_another_machine_gets_the_checkers_modules_and_the_same_digest(folder):
    problem = load_problem(folder)
    files = grading_files(problem)
    assert python_files(files) == {"checkers", "rules", "words", "generators", "reference"}
    moved = load_bundle(io.BytesIO(zipped(files)), "p.zip")
    assert problem_digest(moved) == problem_digest(problem)
    with zipfile.ZipFile(io.BytesIO(for_gradescope(problem, "en")[0])) as autograder:
        assert {f"problem/{name}" for name in files} <= set(autograder.namelist())


def test_a_module_is_read_with_the_problem_and_is_part_of_its_digest(folder, check, write):
    wrong, before = write("mine/wrong.py", "def f(x): return 2"), load_problem(folder)
    right = write("mine/right.py", "def f(x): return 1")
    assert check(right, str(folder)).verdict == "AC"
    before.checker_modules["words"].file.write_text("NO = 'Changed.'")
    assert "Not one." in check(wrong, str(folder)).cases[0].message
    assert problem_digest(load_problem(folder)) != problem_digest(before)


def test_a_copy_takes_the_modules_along(judge, folder, tmp_path):
    judge("new", "far/copy", "--from", folder)
    shutil.rmtree(folder)
    for file in tmp_path.glob("*.py"):
        file.unlink()
    done = judge("generate", "far/copy", "--seed", 1)
    assert done.status == 0, done.text


def test_one_problems_module_never_reaches_the_next_problem(author, message):
    folder = author(CASES, **FILES)
    assert "Not one." in message(folder)
    (folder / "words.py").write_text("NO = 'Another.'")
    assert "Another." in message(folder)
    (folder / "words.py").unlink()
    assert 'rules.py:2: the checker "c" raised ModuleNotFoundError' in message(folder)


@pytest.mark.parametrize(
    ("words", "extra", "fault"),
    [
        ("\nimport reference", "", 'words.py:2: importing "reference" would put the reference'),
        ("from generators import g", "", 'words.py:1: importing "generators" would put'),
        ("\nreturn", "", "words.py:2: not Python"),
        ("import gone", "modules: ../gone.py", "gone.py: cannot be read"),
        ("", "modules: [../words.py]", 'words.py is also named "words"'),
        ("", "modules: [../random.py]", 'problem.yaml:5: the name "random" is already in use'),
        ("", "modules: [../my-rules.py]", '"my-rules.py" cannot be imported'),
        ("", "modules: [[a]]", '"modules" must be text'),
    ],
)
def test_a_faulty_module_is_refused_with_its_place(judge, author, words, extra, fault):
    author(CASES, extra=extra, **FILES | {"words": words})
    done = judge("pack", "problem", "--for=student", "--out=p.zip")
    assert (done.status, fault in done.err) == (2, True), done.text
