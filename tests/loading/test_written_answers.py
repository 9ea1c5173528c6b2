import base64
import io
import json

import pytest
from matplotlib.image import imsave

from judge.authoring.importing.notebooks.nbgrader import read_nbgrader
from judge.authoring.importing.notebooks.nbgrader_config import read_config
from judge.authoring.importing.notebooks.notebook import notebook_bytes, read_cells
from judge.loading.submission import SubmissionFiles
from judge.loading.written.answers import MAX_CHARACTERS, MAX_PICTURES, written_answers
from judge.problem import load_problem


def picture(kind="png", shade=0):
    file = io.BytesIO()
    imsave(file, [[shade, 255]], format=kind, vmin=0)
    return base64.b64encode(file.getvalue()).decode()


def text(source, kind="markdown", **nbgrader):
    return {"cell_type": kind, "source": source, "metadata": {"nbgrader": nbgrader}}


def plot(stored, kind="image/png", **nbgrader):
    outputs = [{"output_type": "display_data", "data": {kind: stored}}]
    return text("plot()", "code", **nbgrader) | {"outputs": outputs}


def notebook(cells):
    return cells if isinstance(cells, bytes) else json.dumps({"cells": cells}).encode()


def found(cells, starter=None, **groups):
    starters = {"start.ipynb": notebook(starter)} if starter else {}
    return written_answers(SubmissionFiles("a", {"a.ipynb": notebook(cells)}), starters, groups)


def answers(*arguments, **groups):
    return [(w.group, w.text or w.image[:14] or None) for w in found(*arguments, **groups)]


@pytest.mark.parametrize("name", ["tree_lab.ipynb", "tree_lab.vi.ipynb"])
def test_the_lab_gives_the_students_words_and_plot_and_none_of_its_own_prose(name):
    starter = (load_problem("tree-lab").folder / name).read_bytes()
    groups = {"discussion": ["6. In your own words", "6. Theo cách hiểu của bạn"]}
    assert answers(starter, starter, **groups) == []
    cells = json.loads(starter)["cells"]
    cells[5] = plot(picture())
    cells[12]["source"] = (
        "".join(cells[12]["source"]).replace("\n", "\r\n") + "\r\n\r\nIt overfits."
    )
    cells[13]["source"] = "# Why\nNoise."
    assert answers(cells, starter, **groups) == [
        (None, "data:image/png"),
        ("discussion", "It overfits."),
        ("discussion", "# Why\n\nNoise."),
    ]


def test_nbgrader_ids_name_the_group_and_locked_prose_is_no_answer():
    cells = [
        text("Explain.", locked=True),
        text("## Mine\nBecause.", grade_id="why it", grade=True, solution=True),
        plot(picture(), grade_id="code", solution=True),
        text("Draw it.", grade_id="draw", task=True, locked=True),
        plot(picture("jpeg")),
    ]
    assert answers(cells, **{"why-it": [], "draw": []}) == [
        ("why-it", "## Mine\n\nBecause."),
        (None, "data:image/png"),
        ("draw", "data:image/jpe"),
    ]


def test_an_imported_starter_gives_its_groups_in_order(tmp_path):
    master = [
        part
        for name in ("first", "second")
        for part in (
            text(f"Explain the {name} thing."),
            text("Secret.", grade_id=name, grade=True, solution=True, points=1),
        )
    ]
    (file := tmp_path / "master.ipynb").write_bytes(notebook([*master, text("Well done.")]))
    starter = notebook_bytes(read_nbgrader(read_cells(file), read_config(file)).starter)
    cells = [*json.loads(starter)["cells"], text("Thanks.")]
    cells[3]["source"] = "Mine."
    assert answers(cells, starter, first=[], second=[]) == [("second", "Mine."), (None, "Thanks.")]
    assert answers(cells, starter, only=[]) == [(None, "Mine."), (None, "Thanks.")]


@pytest.mark.parametrize(
    "question",
    [
        [text("# BEGIN QUESTION\nname: q2\nmanual: true", "raw"), text("## Why?")],
        [text("<!-- BEGIN QUESTION -->\n\n## Why?\n\n<!--\nBEGIN QUESTION\nname: q2\n-->")],
        [text("<!-- BEGIN QUESTION -->\n\n### Question 2: Why?")],
        [text("## Câu 2 (3 điểm)")],
    ],
)
def test_otters_marks_or_a_heading_name_the_group(question):
    cells = [
        *question,
        text("Mine."),
        text("<!-- END QUESTION -->\n\n## Question 2.1"),
        text("No."),
    ]
    assert answers(cells, q2=[]) == [("q2", "Mine."), (None, "No.")]


def test_attached_and_pasted_pictures_are_found_but_not_the_starters():
    given = text("![a](attachment:a)") | {"attachments": {"a": {"image/png": picture(shade=99)}}}
    own = text("![b](attachment:b)") | {"attachments": {"b": {"image/png": picture()}}}
    pasted = text(f"![c](data:image/png;base64,{picture('jpeg')})")
    assert [each.text or each.image for each in found([given, own, pasted], [given])] == [
        "![b](attachment:b)",
        f"data:image/png;base64,{picture()}",
        "![c](…)",
        f"data:image/jpeg;base64,{picture('jpeg')}",
    ]


def test_what_is_no_small_png_or_jpeg_is_left_out_with_a_notice():
    png = base64.b64decode(picture())
    unfit = [b"<svg/>", png[:20], png[:16] + b"\0\1\0\0" * 2, png + bytes(1 << 20), b"\xff\xd8\xff"]
    cells = [plot(base64.b64encode(data).decode()) for data in unfit]
    for cell in [*cells, plot('"><b>'), plot("<svg/>", "image/svg+xml")]:
        assert [(each.image, each.is_cut) for each in found([cell])] == [("", True)]
    assert found([plot("<b>", "text/html")]) == []


def test_past_the_limits_the_answers_to_a_group_are_kept_first():
    cells = [*[plot(picture())] * 50, text("x" * 150_000), text("# q\nMine."), plot(picture())]
    kept = found(cells, [text("# q")], q=[])
    assert sum(bool(each.image) for each in kept) == MAX_PICTURES
    assert sum(len(each.text) for each in kept) == MAX_CHARACTERS
    assert [each.is_cut for each in kept if each.group] == [False, False]
    assert sum(each.is_cut for each in kept) == 2


def test_reading_stops_with_a_notice_in_an_endless_notebook():
    kept = found([text("Mine."), text("a\n\n" * 20_000), text("Unread.")])
    assert [(each.text, each.is_cut) for each in kept] == [("Mine.", False), ("", True)]


def test_a_damaged_notebook_has_no_answers_and_a_damaged_cell_spoils_no_other():
    for data in (b"", b"x = 1", b"[" * 100_000, b"\xff", b"[]", b"7", b'{"cells": 1}'):
        assert found(data, data) == []
    damaged = [
        None,
        {},
        text(5),
        plot(7),
        text("a") | {"outputs": [1]},
        text("a") | {"metadata": 1},
    ]
    assert [(each.cell, each.text) for each in found([*damaged, text("Mine.")])] == [(7, "Mine.")]
