"""Tell a student where a table differs from the expected one."""

from judge.checkers.compare_tables import Mismatch, Part
from judge.checkers.show import show
from judge.language import Text


def where_it_differs(mismatch: Mismatch) -> Text | None:
    """Return the sentence that says where a table differs, unless the two are of other kinds."""
    if mismatch.part is Part.KIND:
        return None
    column = show(mismatch.column, 60)
    if mismatch.part is Part.COLUMN_IN_INDEX:
        return Text("{column} must be a column, but it is in the index.", column=column)
    if mismatch.column is None:
        return _without_column(mismatch)
    if mismatch.part is Part.CELL:
        return Text(
            "The first difference is in row {row}, column {column}: {a} instead of {b}",
            row=show(mismatch.row, 60),
            column=column,
            a=show(mismatch.got, 60),
            b=show(mismatch.expected, 60),
        )
    return Text("In the column {column}: {detail}", column=column, detail=_without_column(mismatch))


def _without_column(mismatch: Mismatch) -> Text:
    """Return the sentence for a mismatch, leaving out which column it is in."""
    got = show(mismatch.got, 60)
    expected = show(mismatch.expected, 60)
    row = show(mismatch.row, 60)
    if mismatch.part is Part.MISSING_COLUMN and mismatch.got:
        return Text("It has the columns {a} instead of {b}.", a=got, b=expected)
    sentences = {
        Part.SHAPE: Text("Its shape is {a} instead of {b}.", a=mismatch.got, b=mismatch.expected),
        Part.CELL: Text(
            "The first difference is in row {row}: {a} instead of {b}", row=row, a=got, b=expected
        ),
        Part.MISSING_COLUMN: Text("It lacks the columns {b}.", b=expected),
        Part.EXTRA_COLUMN: Text("It has the extra columns {a}.", a=got),
        Part.COLUMN_ORDER: Text(
            "The columns are in the order {a} instead of {b}.", a=got, b=expected
        ),
        Part.MISSING_ROW: Text("It lacks the row {row}.", row=row),
        Part.EXTRA_ROW: Text("It has the extra row {row}.", row=row),
        Part.ROW_ORDER: Text(
            "The rows are in another order: {a} stands where {b} should.", a=got, b=expected
        ),
        Part.LABEL: Text(
            "The index differs at position {row}: {a} instead of {b}.", row=row, a=got, b=expected
        ),
        Part.TIMES: Text("It holds text instead of dates or times."),
    }
    return sentences[mismatch.part]
