"""DataFrames, Series and tensors are values."""

import json
import math
import os
import struct
import subprocess
import sys

import numpy as np
import pytest

from judge import UsageError
from judge.authoring.shrink import shrink_case
from judge.checkers.compare import first_difference
from judge.checkers.messages import wrong_value
from judge.cli.app import run
from judge.problem import load_problem
from judge.problem.writing import Arrays, expected_yaml
from judge.sandbox import wire
from judge.student.repro import _literal
from judge.tables.to_pandas import fields_of, to_pandas

pd = pytest.importorskip("pandas")

HEAD = "entry: f\nimports: [numpy, pandas]"
HOUSES = "town,year,price\nHuế,2020,1.5\nVinh,2020,\nHuế,2021,3.5\n"
NAMES = {
    "pd": pd,
    "np": np,
    "df": pd.DataFrame(
        {"town": ["Huế", "Vinh", "Huế"], "year": [2020, 2020, 2021], "price": [1.5, None, 3.5]}
    ),
}
MEANS = "df.groupby('town').price.mean()"
DATES = "pd.Series(['2020-01-01 00:00', None, '2020-01-02 10:30'])"


def sent(value, **options):
    value = eval(value, NAMES) if isinstance(value, str) else value
    [(_, received)] = wire.events(wire.frame("value", value, **options))
    return received


def complaint(got, expected):
    got, expected = sent(got), sent(expected)
    difference = first_difference(got, expected, 1e-9)
    return difference and wrong_value(got, expected, difference).say("en")


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ("df.convert_dtypes()", "df"),
        ("df.astype({'town': 'category', 'year': float, 'price': object})", "df"),
        ("df.dropna()", "df.dropna().reset_index(drop=True)"),
        ("df.dropna().reset_index(drop=True)", "df.dropna()"),
        (f"{MEANS}.rename('x').rename_axis(None)", MEANS),
        (MEANS, {"Vinh": None, "Huế": 2.5}),
        (MEANS, [2.5, math.nan]),
        ("df.year.to_numpy()", "df.year"),
        ("df.groupby(['town', 'year']).size()", {"Huế": {2020: 1, 2021: 1}, "Vinh": {2020: 1}}),
        ("df.groupby('town').agg({'year': ['max']})", {"year": {"max": [2021, 2020]}}),
        ("df[['town', 'year']][:1]", {"year": [2020], "town": ["Huế"]}),
        ("df[1:2]", [["Vinh", 2020, None]]),
        ("df[['town']][:1]", [{"town": "Huế"}]),
        ("df[['year', 'price']]", "df[['year', 'price']].to_numpy()"),
        ("df.dtypes[1:]", {"year": "int64", "price": "float64"}),
        ("df.describe()", "df.describe().to_dict()"),
        ("(df.price.convert_dtypes() > 2)", [False, None, True]),
        (f"pd.to_datetime({DATES})", ["2020-01-01", None, "2020-01-02T10:30"]),
        ("[df.columns, df.town.unique()]", [["town", "year", "price"], ["Huế", "Vinh"]]),
        ("pd.cut(df.year, [2019.0, 2021.0])", "pd.cut(df.year, [2019, 2021])"),
    ],
)
def test_a_right_table_passes(got, expected):
    assert complaint(got, expected) is None


@pytest.mark.parametrize(
    ("got", "expected", "words"),
    [
        ("df.fillna(0)", "df", "row 1, column 'price': 0.0 instead of nan"),
        (f"{MEANS} + 1", MEANS, "row 'Huế': 3.5 instead of 2.5"),
        ("df.drop(columns='year')", "df", "lacks the columns ['year']"),
        ("df.assign(x=1)", "df", "extra columns ['x']"),
        ("df.rename(columns={'year': 'y'})", "df", "columns ['y'] instead of ['year']"),
        ("df.iloc[:, ::-1]", "df", "in the order ['price', 'year', 'town']"),
        ("df.set_index('town')", "df", "'town' must be a column"),
        ("df[:2]", "df", "(2, 3) instead of (3, 3)"),
        (f"{MEANS}[::-1]", MEANS, "another order"),
        (f"{MEANS}.reset_index(drop=True)", MEANS, "position 0: 0 instead of 'Huế'"),
        ("pd.Series([2, 1])", "pd.Series([7, 7, 3]).value_counts()", "index differs"),
        (f"{MEANS}.to_numpy()", MEANS, "expected Series([2.5, nan], index=['Huế', 'Vinh'])"),
        ("df[['year']]", "df.year", "gave DataFrame({'year'"),
        ("df[['year']]", [2020, 2020, 2021], "(3, 1) instead of (3,)"),
        (MEANS, {"Huế": 2.5}, "extra row 'Vinh'"),
        ("pd.Series([1, 1], ['a', 'a'])", {"a": 1}, "extra row 'a'"),
        ("pd.Series([1], ['a'])", {"a": 1, "b": 2}, "lacks the row 'b'"),
        ("df.year > 2020", [0, 0, 1], "False instead of 0"),
        ("df.year.astype(str)", "df.year", "'2020' instead of 2020"),
        (DATES, f"pd.to_datetime({DATES})", "text instead of dates"),
        ("[1, df[:2]]", "[1, df]", "In [1]: Its shape"),
        ("df[['year', 'price']]", "np.zeros((3, 2, 2))", "2020 instead of [0.0, 0.0]"),
        ("df.year", 2020, "expected 2020"),
    ],
)
def test_a_wrong_table_is_told_its_first_difference(got, expected, words):
    assert words in complaint(got, expected)


@pytest.mark.parametrize(
    "source",
    [
        "df.convert_dtypes().assign(big=2**62 + 1, flag=True, small=np.float32(0.1))",
        "df.groupby(['town', 'year']).describe()",
        "df.assign(town=pd.Categorical(df.town, ['Vinh', 'Huế', 'x'], ordered=True))",
        f"pd.to_datetime({DATES}).dt.tz_localize('Asia/Bangkok')",
        f"pd.to_datetime({DATES}).to_frame('at').assign(gap=pd.Timedelta('1h')).set_index('at')",
        "df.groupby('town').year.agg(list)",
        "df[['year', 'year']][:0]",
    ],
)
def test_a_table_is_the_same_once_stored_or_written_as_code(problem, source):
    table, original = sent(source), eval(source, NAMES)
    for arrays in Arrays("data", 0), Arrays("data", math.inf):
        cases = f"- {{name: a, steps: [{{run: f(), equals: {expected_yaml(table, arrays)}}}]}}"
        read = load_problem(problem(HEAD, arrays.files, q=cases)).cases[0].steps[0].expected
        assert first_difference(table, read, 0) is None
        for made in to_pandas(*fields_of(read)), eval(_literal(read)):
            pd.testing.assert_frame_equal(pd.DataFrame(made), pd.DataFrame(original))


def test_a_problem_with_tables_is_recorded_packed_and_checked(problem, write, capsys, monkeypatch):
    cases = """\
        - name: means
          data: {df: {table: houses.csv}}
          secret: {all: {table: houses.csv}}
          generator: houses
          steps:
            - {run: f(df), recorded: }
            - {run: f(df), check: towns}
        - name: written
          data: {df: {table: houses.csv}}
          steps: [{run: f(df).to_frame(), equals: {table: means.csv, index: town}}]
        """
    files = {
        "houses.csv": HOUSES,
        "means.csv": "town,price\nHuế,2.5\nVinh,\n",
        "reference.py": f"def f(df): return {MEANS}",
        "checkers.py": "def towns(value, context):\n"
        "    towns = sorted(context.secret['all'].town.unique())\n"
        "    return None if hasattr(value, 'iloc') and list(value.index) == towns else 'No.'",
        "generators.py": "import pandas as pd\ndef houses(rng):\n"
        "    df = pd.DataFrame({'town': ['a', 'b'] * 40, 'price': rng.random(80)})\n"
        "    return {'df': df, 'all': df}",
    }
    monkeypatch.chdir(problem(f"{HEAD}\nreference: reference.py", files, q=cases).parent)
    for command in "record p", "pack p --for student --out p.zip":
        assert run(command.split()) == 0, capsys.readouterr()
    write("a.py", "def f(df): return df.groupby('town').price.max()")
    assert run(["check", "a.py", "--problem", "p.zip"]) == 1
    assert "row 'Huế': 3.5 instead of 2.5" in " ".join(capsys.readouterr().out.split())


def test_a_table_shrinks_by_rows(problem):
    cases = "- {name: a, data: {df: {table: h.csv}}, steps: [{run: f(df)}]}"
    [case] = load_problem(problem(HEAD, {"h.csv": HOUSES}, q=cases)).cases
    small = shrink_case(case, lambda c: c if 3.5 in c.data["df"].columns[2].values else None, True)
    assert first_difference(small.data["df"], [["Huế", 2021, 3.5]], 0) is None


def table_problem(problem, value, text=HOUSES, head=HEAD):
    cases = f"- name: a\n  data:\n    X: {value}\n  steps: [{{run: f(X)}}]"
    return problem(head, {"h.csv": text.encode()}, q=cases)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffHouses,,\r\n,,\r\n" + HOUSES.replace("\n", "\r\n") + ",,\r\n",
        "sep=;\n" + HOUSES.replace(",", ";").replace(".", ","),
        HOUSES.replace(",", "\t"),
        HOUSES.replace("Vinh", "  \nVinh"),
        HOUSES.replace("\n", ",\n"),
        NAMES["df"].to_csv(),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_gives_the_clean_frame(problem, text):
    table = load_problem(table_problem(problem, "{table: h.csv}", text)).cases[0].data["X"]
    pd.testing.assert_frame_equal(to_pandas(*fields_of(table)), NAMES["df"])


@pytest.mark.parametrize(
    ("value", "text", "words"),
    [
        ("{table: no.csv}", "", "no.csv: no such file"),
        ("{table: h.xlsx}", "", "must be a .csv"),
        ("{table: h.csv, indx: town}", HOUSES, 'Did you mean "index"?'),
        ("{table: h.csv, index: twn}", HOUSES, 'Did you mean "town"?'),
        ("{table: {kind: Series}}", "", "judge record"),
        ("{table: h.csv}", "", "is empty"),
        ("{table: h.csv}", "My data\n1,2\n3,4\n", "h.csv:2: this row holds only numbers"),
        ("{table: h.csv}", "a,a\n1,2\n", 'h.csv:1: two columns are named "a"'),
        ("{table: h.csv}", "a,b\n1,2,3\n", "h.csv:2: this row has a cell under no"),
        ("{table: h.csv}", "a,b\n1,2\n3\n", "h.csv:3: this row has 1 of 2 cells"),
        ("{table: h.csv}", 'a,b\n1,"x\n2,y\n', "Check its quotes"),
        ("{table: h.csv}", "a;b\n1.234;x\n", "fraction or thousands"),
    ],
)
def test_a_misused_table_gets_its_line_and_cure(problem, value, text, words):
    with pytest.raises(UsageError, match=r"q\.yaml:3: ") as caught:
        load_problem(table_problem(problem, value, text))
    assert words in str(caught.value)


def test_a_column_of_text_keeps_its_commas(problem):
    folder = table_problem(problem, "{table: h.csv}", "a;b\n1,5;1,5\n2;x\n")
    assert not first_difference(
        load_problem(folder).cases[0].data["X"], [[1.5, "1,5"], [2, "x"]], 0
    )


def test_a_table_needs_pandas_and_format_2(problem):
    folder = table_problem(problem, "{table: h.csv}", head="entry: f")
    with pytest.raises(UsageError, match=r'q\.yaml:3: .* Add pandas to "imports"'):
        load_problem(folder)
    head = folder / "problem.yaml"
    head.write_text(head.read_text().replace("format: 2", "format: 1"))
    with pytest.raises(UsageError, match=r'q\.yaml:3: .* Write "format: 2"'):
        load_problem(folder)
    (folder / "h.csv").unlink()
    assert load_problem(folder).cases[0].data["X"] == {"table": "h.csv"}


def test_a_dict_may_have_the_key_table(problem):
    folder = table_problem(problem, "{table: 3, chair: 4}")
    assert load_problem(folder).cases[0].data["X"] == {"table": 3, "chair": 4}


def test_format_1_takes_no_series_for_a_list():
    assert first_difference(sent("df.year", libraries=False), [2020, 2020, 2021], 0)


def test_the_judge_does_not_import_pandas():
    code = "import sys, judge.grading.grader; assert 'pandas' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("rows", "distinct", "refusal"),
    [(99, ["a"], wire.Garbled), (100, [], wire.Garbled), (100, ["a" * 10**6], wire.TooLarge)],
)
def test_a_forged_table_is_refused(rows, distinct, refusal):
    column = ["a", {"array": [[100], "<u4", [400]]}, distinct, "str", None, False]
    text = json.dumps(["value", {"table": ["Series", rows, [column], []]}]).encode()
    with pytest.raises(refusal):
        list(wire.events(struct.pack("<II", len(text), 400) + text + bytes(400)))


@pytest.mark.torch
@pytest.mark.skipif(not os.environ.get("JUDGE_TORCH"), reason="needs JUDGE_TORCH")
def test_a_tensor_is_an_array(grade, problem):
    cases = """\
        - name: right
          steps:
            - {run: f(), equals: [1, 2], dtype: float}
            - {run: f().sum(), equals: 3}
            - {run: "[f().bfloat16(), f().detach().to_sparse()]", equals: [[1, 2], [1, 2]]}
            - {run: f() > 1, equals: [false, true]}
        - {name: wrong, steps: [{run: f(), equals: [1, 3]}]}
        """
    work = "import torch\ndef f(): return torch.nn.Parameter(torch.tensor([1.0, 2.0]))"
    right, wrong = grade(work, problem("entry: f\nimports: [torch]", q=cases)).cases
    assert (right.message, wrong.message) == ("", "f() gave [1.0, 2.0], expected [1, 3]")
