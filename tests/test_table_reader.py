import csv
from decimal import Decimal

import pytest

from judge.errors import UsageError
from judge.lms.gradebook import gradebook_from
from judge.tables.numbers import read_number, read_points
from judge.tables.reader import find_grid

ONLINE_TEXT = '<p class="a">x, y;</p>\n' * 20_000


def worksheet(maximum="10.00", text=""):
    quoted = text.replace('"', '""')
    return (
        "Identifier,Full name,Grade,Maximum Grade,Online text\n"
        f'Participant 7,Lê Hà,,"{maximum}","{quoted}"\n'
    )


def test_a_very_long_online_text_is_read_and_other_readers_of_csv_keep_their_limit():
    content = worksheet(text=ONLINE_TEXT)
    book = gradebook_from("worksheet.csv", content.encode(), None)
    assert book.table[1][-1] == ONLINE_TEXT
    assert find_grid(content, lambda titles: "identifier" in titles).rows == book.table
    with pytest.raises(csv.Error, match="field limit"):
        list(csv.reader(content.splitlines(keepends=True)))


def test_a_quote_that_is_never_closed_does_not_swallow_a_large_file():
    text = 'id,comment\n1,"good\n' + "2,fine\n" * 30_000
    assert find_grid(text, lambda titles: "id" in titles) is None


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_header_is_found_below_a_title_with_any_separator_and_line_end(separator, ending):
    text = ending.join(["Marks, week 1", "", f" ID{separator}Name", f'7{separator} "Lê, Hà"'])
    grid = find_grid(text, lambda titles: "id" in titles)
    assert (grid.titles, grid.body()) == (["id", "name"], [(4, ["7", "Lê, Hà"])])


@pytest.mark.parametrize(
    ("cell", "value", "points", "is_a_maximum"),
    [
        ("7,5", "7.5", 7.5, True),
        (".5", "0.5", 0.5, False),
        ("0", "0", 0, False),
        ("1.250", "1.25", 1.25, False),
        ("0,125", "0.125", 0.125, True),
        ("1.250,00", "1250", None, True),
        ("-2", "-2", None, False),
        ("1E3", "1000", None, False),
        ("inf", "inf", None, False),
        ("1234567890", "1234567890", None, False),
    ],
)
def test_marks_and_maxima_add_their_own_rules_to_one_grammar(cell, value, points, is_a_maximum):
    assert read_number(cell).value == Decimal(value)
    assert read_points(cell) == points
    content = worksheet(cell).encode()
    if is_a_maximum:
        assert gradebook_from("worksheet.csv", content, None).rows[0].maximum == Decimal(value)
    else:
        with pytest.raises(UsageError, match="as the maximum"):
            gradebook_from("worksheet.csv", content, None)


@pytest.mark.parametrize("cell", ["", ".", "-", "e5", "1,2,3", "1 000", "7 points", "1_000"])
def test_other_text_is_no_number(cell):
    assert read_number(cell) is None
