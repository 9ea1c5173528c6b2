import numpy as np
import pytest

from judge.problem import load_problem

TABLE = [[1.5, 2.0], [-3.25, 4.0]]


def test_numpy_files_keep_their_shape_and_dtype(datum, write):
    folder = write("problem/data/keep", "").parent
    small, other = np.arange(6, dtype=np.uint8).reshape(2, 3), np.array([0.5], np.float32)
    np.save(folder / "a.npy", small)
    np.savez(folder / "b.npz", X=small, other=other)
    for value, array in [
        ("{file: data/a.npy}", small),
        ("{file: data\\b.npz}", small),
        ("{file: data/b.npz, key: other}", other),
    ]:
        np.testing.assert_array_equal(datum(value), array, strict=True)


def test_a_file_can_stand_wherever_a_value_does(make_problem, write):
    table = write("problem/y.csv", "1\n2\n")
    cases = "- {name: a, secret: {y: &y {file: y.csv}}, steps: [{run: f(), equals: {k: [*y]}}]}"
    problem = load_problem(make_problem(cases))
    (case,) = problem.cases
    assert case.secret["y"].tolist() == case.steps[0].expected["k"][0].tolist() == [1, 2]
    assert table in problem.files


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("{file: none.npy}", "none.npy: no such file"),
        ("{file: a.xlsx}", "must be .npy, .npz or .csv"),
        ("{file: a.npz}", 'has no array "X". Did you mean "x"?'),
        ("{file: a.npz, kye: x}", 'Did you mean "key"?'),
        ("{file: cut.npz}", "cannot be read"),
        ("{file: empty.npy}", "cannot be read"),
        ("{file: objects.npy}", "not as objects"),
    ],
)
def test_an_unusable_data_file_is_named(with_data, write, faults, value, words):
    folder = with_data(value)
    np.savez(folder / "a.npz", x=[1])
    np.save(folder / "objects.npy", np.array([{}]))
    write("problem/cut.npz", (folder / "a.npz").read_bytes()[:50])
    write("problem/empty.npy", b"")
    (message,) = faults(folder)
    assert message.startswith("main.yaml:3: ")
    assert words in message


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1.5,2\n-3.25,4\n", TABLE),
        ("\ufeffrộng,cao\r\n1.5,2\r\n-3.25,4", TABLE),
        ("a;b\n1,5;2\n-3,25;4\n", TABLE),
        ("sep=;\na;b\n1,5;2\n−3,25;4\n", TABLE),
        ("a\tb\n1,5\t2\n-3,25\t4\n", TABLE),
        ('"a","b"\n"1,5","2"\n"-3,25","4"\n', TABLE),
        ("Sizes,,\n,,\na,b,\n1.5, 2,\n,,\n\n-3.25, 4,\n,,\n", TABLE),
        ("# a,b\n1.5e0,2E+00\n# more\n-3.25,4\n", TABLE),
        ("1,2\n3,4\n", [[1, 2], [3, 4]]),
        ("a,b\n1,2\n", [[1, 2]]),
        ("My data\na,b\n1,2\n3,4\n", [[1, 2], [3, 4]]),
        ("label\n7\n\n-3\n", [7, -3]),
        ("y\n1,5\n2\n", [1.5, 2.0]),
        ("Sizes\n\nweek 1\nnan\n2\n", [np.nan, 2.0]),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_gives_the_clean_array(datum, write, text, meant):
    write("problem/x.csv", text.encode())
    np.testing.assert_array_equal(datum("{file: x.csv}"), np.array(meant), strict=True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1,2\n3\n", 2, "Add a header row"),
        ("My data\n1,2\n3,4\n", 2, '"My data" may be a header or a title'),
        ("Months\n2020,01\n2020,02\n", 2, "decimal marks or separators"),
        ('a,b\n"1;5",2\n3,4\n', 2, '"1;5" is not a plain number'),
        ("1,2,3\n4,,6\n", 2, "missing in column 2"),
        ("1.5,2\n3,4\nTotal,6\n", 3, '"Total" is not a plain number'),
        ("a,b\n#DIV/0!,2\n3,4\n", 2, '"#DIV/0!" is not a plain number'),
        ("y\n1\n#N/A\n3\n", 3, '"#N/A" is not a plain number'),
        ("y\nn/a\n3\n", 2, '"n/a" is not a plain number'),
        ("y\nabout 1.5\n3\n", 2, "may be a header or data"),
        ('y\n1\n""\n3\n', 3, "a number is missing"),
        ("a,b,c\n1,,2\n3,,4\n", 1, 'the column "b" has no numbers'),
        (",a,b\n0,1.5,2\n1,3,4\n", 1, "index=False"),
        ("0,1,2\n1.5,2,3\n", 1, "may be a header or data"),
        ("1.234;5\n", 1, "fraction or thousands"),
        ("1,5;2.5\n", 1, "different marks"),
        ("a,b\n", None, "holds no numbers"),
        ("rô\n1\n".encode("cp1258"), None, "CSV UTF-8"),
    ],
)
def test_a_doubtful_table_is_never_guessed_at(with_data, write, faults, text, line, words):
    write("problem/x.csv", text)
    (message,) = faults(with_data("{file: x.csv}"))
    assert message.startswith(f"main.yaml:3: x.csv:{line or ''}")
    assert words in message
