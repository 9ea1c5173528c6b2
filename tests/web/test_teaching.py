"""An instructor's term through the site's pages: settings, marking, regrades and the gradebook."""

import re

import pytest
from teaching import edit, fill, form_of, notebook, rows_in
from websites import CASES, FULL, HALF, QUARTER, another, wait_for, write_problem

from judge.problem.bundle import zipped


def test_times_are_typed_in_the_teachers_zone_and_survive_another(course, teacher):
    path = f"{course.assignment(due='2027-11-07T06:30:59Z')}settings/"
    teacher.cookies["judge_zone"] = "America/New_York"
    # New York's clocks show 01:30 twice that night.
    assert form_of(teacher.get(path))["due"] == "2027-11-07T01:30:59"
    assert edit(teacher, path, opens="2027-07-01T08:00", closes="2027-12-01T08:00").status == 302
    assert "clocks change" in edit(teacher, path, opens="2027-03-14T02:30").words
    assert "must come in order" in edit(teacher, path, closes="2027-08-01T08:00").words
    shown = form_of(teacher.get(path))
    teacher.cookies["judge_zone"] = "Asia/Ho_Chi_Minh"
    assert teacher.post(path, shown).status == 302
    times = [form_of(teacher.get(path))[name] for name in ("opens", "due", "closes")]
    assert times == ["2027-07-01T19:00:00", "2027-11-07T13:30:59", "2027-12-01T20:00:00"]


def test_an_extension_for_many_reopens_the_work_and_lifts_the_penalty(course, teacher):
    an, ha, vy = map(course.member, ("an", "ha", "vy"))
    terms = {"due": "2020-01-01T00:00:00Z", "late_penalty": 1, "max_attempts": 1}
    an.graded(page := course.assignment(**terms), FULL)
    course.assignment(**terms, closes="2020-01-02T00:00:00Z")
    path, both = f"{page}extensions/", [an.id, ha.id]
    assert "Tick at least one" in edit(teacher, path, due="2999-01-01T00:00").words
    assert "only later" in edit(teacher, path, student=both, due="2019-01-01T00:00").words
    assert course.grades() == {("an", "one"): 0}
    edit(teacher, path, student=both, due="2999-01-01T00:00", extra_attempts=1)
    assert course.grades() == {("an", "one"): 10}
    tries = (an, an, ha, vy)
    assert [each.submit(page, another(FULL)).status for each in tries] == [202, 403, 202, 403]
    edit(teacher, path, student=[ha.id], action="remove")
    assert "closed" in ha.submit(page, HALF).json["detail"]


def test_two_markers_go_through_a_question_and_lose_nothing(course, teacher, assistant):
    page, (an, ha, vy) = course.assignment(problem="essay"), map(course.member, ("an", "ha", "vy"))
    for student in (an, ha, vy):
        student.graded(page, notebook(f"Because {student.name} says so."), "lab.ipynb")
    question = f"{page}marking/0/"
    first = question + teacher.get(question).headers["Location"]
    assert f"Because {an.name}" in teacher.get(first).words
    stale = form_of(assistant.get(first))
    assert "from 0 to 10" in edit(teacher, first, **{"points:why": "11"}).words
    onward = edit(teacher, first, **{"points:why": "7,5"}).headers["Location"]
    assert onward == f"?student={ha.id}"

    assert assistant.post(first, stale | {"comment:why": "Say more.\r\nMuch more."}).status == 302
    contested = assistant.post(first, stale | {"points:why": "4"})
    assert 'has just saved "7.5"' in contested.words and f"?student={vy.id}" in contested.text
    assert course.grades()["an", "one"] == 17.5
    assert assistant.post(first, form_of(contested)).status == 302
    assert "Why: 4 / 10 Say more. Much more." in an.sign_in().get(page).words
    log = teacher.get(f"{course.path}log/").words
    assert f"17.5 → 14 Marked by hand {assistant.name}" in log

    an.graded(page, notebook("A better answer."), "lab.ipynb")
    assert "given for another attempt" in teacher.get(first).words
    edit(teacher, first)
    assert "1 of 3 marked" in teacher.get(f"{page}marking/").words


def test_an_override_reaches_the_student_and_can_be_taken_back(course, teacher):
    an, page = course.member("an").sign_in(), course.assignment()
    an.graded(page, HALF)
    edit(teacher, path := f"{page}students/{an.id}/", override="9", comment="Shown in class.")
    an.graded(page, FULL)
    assert re.search("Your mark 9 / 10 .*instructor set.*Shown in class", an.get(page).words)
    edit(teacher, path, override="")
    assert course.grades() == {("an", "one"): 10}


def test_a_regrade_changes_nothing_until_its_latest_preview_is_applied(course, teacher, tmp_path):
    def add_version(cases):
        folder = write_problem(tmp_path / course.name, cases)
        files = {f"{course.name}/{each.name}": each.read_bytes() for each in folder.iterdir()}
        assert root.post("/admin/problems/", files={"any name.zip": zipped(files)}).status == 302

    def preview():
        return wait_for(lambda: 'value="apply"' in (reply := teacher.get(path)).text and reply)

    root, an, ha = course.new_admin(), course.member("an"), course.member("ha")
    faulty = zipped({"problem.yaml": b"a: ["})
    for wrong, cause in ((b"%PDF", "not a whole"), (faulty, " p/problem.yaml:2: not valid YAML")):
        reply = root.post("/admin/problems/", files={"p.zip": wrong})
        assert reply.status == 400 and cause in reply.words
    add_version(CASES)
    page = course.assignment(problem=course.name)
    path, (number, _) = f"{page}regrade/", an.graded(page, HALF)
    add_version("- {name: two, steps: [{run: f(2), equals: 4}]}")
    assert "New version" in teacher.get(course.path).words
    teacher.post(path, action="start")
    teacher.post(path, action="cancel")
    assert "Preview a regrade" in teacher.get(path).words
    teacher.post(path, action="start")
    early = preview()
    assert "5 → 10" in early.words
    assert ha.graded(page, QUARTER)[1]["score"] == 2.5
    assert teacher.post(path, form_of(early), action="apply").status == 409
    late = preview()
    assert "2.5 → 0" in late.words
    assert course.grades() == {("an", "one"): 5, ("ha", "one"): 2.5}
    assert an.result(number)["score"] == 5
    teacher.post(path, form_of(late), action="apply")
    assert course.grades() == {("an", "one"): 10, ("ha", "one"): 0}
    assert an.result(number)["score"] == 10
    assert f"5 → 10 Regrade {teacher.name}" in teacher.get(f"{course.path}log/").words


@pytest.fixture
def marked(course, teacher):
    """An assignment in which Hà has 7.5 of 10, and An has 2 and is in no platform's sheet."""
    roster = "username,name,email,id\nha.#,Lê Hà,#@x.edu,5203\nan.#,=An,,\n"
    teacher.add_roster(course, roster.replace("#", course.name))
    page = course.assignment()
    for name, override in (("ha", "7.5"), ("an", "2")):
        person = course.site.client(f"{name}.{course.name}").id
        edit(teacher, f"{page}students/{person}/", override=override, comment="=1 <b>")
    return page


def test_the_gradebooks_csv_has_every_student_and_no_formula(course, teacher, marked):
    assert [row[1:] for row in rows_in(teacher.get(f"{course.path}gradebook.csv").body)] == [
        ["name", "student number", "email", "one", "total", "pending", "why"],
        ["'=An", "", "", "2.0", "2.0", "", ""],
        ["Lê Hà", "5203", f"{course.name}@x.edu", "7.5", "7.5", "", ""],
    ]


def test_a_moodle_worksheet_gets_scaled_grades_and_comments(course, teacher, marked):
    sheet = (
        "Identifier,Full name,Email address,Grade,Maximum Grade,Grade can be changed,"
        f"Feedback comments\nParticipant 7,Lê Hà,{course.name}@X.edu,50,100.00,Yes,\n"
    )
    words, rows = fill(teacher, marked, sheet, "replacing")
    assert rows[1][3:] == ["75.00", "100.00", "Yes", "&#61;1 &#60;b>"]
    assert "found twice: =An" in words
    words, rows = fill(teacher, marked, sheet.replace("Yes", "No"))
    assert rows[1][3] == "50" and "locked in the sheet, and left as they were: Lê Hà" in words


def test_a_canvas_sheet_asks_for_its_column_and_gives_no_one_anothers_grade(
    course, teacher, marked
):
    sheet = (
        "LastName,FirstName,ID,Section,KNN (1),Tree (2)\n    Points Possible,,,,10,20\n"
        f"Lê,Hà,5203,ML,1,\nVõ,an.{course.name},5204,ML,2,\n"
    )
    assert 'with "Column": "KNN (1)", "Tree (2)"' in fill(teacher, marked, sheet)[0]
    rows = fill(teacher, marked, sheet, column="tree")[1]
    assert [row[3:] for row in rows] == [
        ["Section", "Tree (2)"],
        ["", "20"],
        ["ML", "15.00"],
        ["ML", ""],
    ]


def test_no_wrong_input_to_a_form_fails_the_site(course, teacher):
    an, page = course.member("an"), course.assignment(problem="essay")
    an.graded(page, FULL)
    marking = [f"students/{an.id}/", f"marking/0/?student={an.id}"]
    paths = [page + rest for rest in ("settings/", "extensions/", "regrade/", *marking)]
    paths.append(f"{course.path}new-assignment/")
    wrong = ["nan", "9" * 5000, "9999-12-31T23:59", "../<é>{0}\0"]
    statuses = set()
    for path in paths:
        fields = form_of(teacher.get(path)) | {"student": an.id}
        for name in fields.keys() - {"next"}:
            statuses |= {teacher.post(path, fields | {name: value}).status for value in wrong}
    for value in wrong:
        for path in (page, f"{page}submissions/", f"{course.path}people/", f"{page}marking/0/"):
            query = "&".join(f"{name}={value[:99]}" for name in ("q", "page", "reopen", "student"))
            statuses.add(teacher.get(f"{path}?{query}").status)
        for path in (f"{page}export/", f"{course.path}people/add/"):
            fields = {"action": "roster", "column": value}
            statuses.add(teacher.post(path, fields, {"a.csv": f"id,name\n{value},\0"}).status)
        statuses.add(teacher.post(path, action="one", username=value, role=value).status)
    assert statuses == {200, 302, 400, 404}


def test_the_similarity_view_pairs_copies_and_keeps_names_as_text(course, teacher, root):
    roster = f"username,name\nan.{course.name},<i>An\nha.{course.name},Hà\n"
    teacher.add_roster(course, roster)
    page, code = course.assignment(), (root / "reference/decision_tree.py").read_text("utf-8")
    use = "def f(x):\n    return DecisionTreeClassifierScratch().fit([[x]], [x])\n"
    assert teacher.get(f"{page}similar/").status == 200
    for name in ("an", "ha"):
        course.site.client(f"{name}.{course.name}").graded(page, f"{code}\n{use}")
    reply = teacher.get(f"{page}similar/")
    assert "in a flagged pair: 2" in reply.words and "<i>An" in reply.words
    assert "<i>An" not in reply.text


def test_points_by_hand_do_not_turn_a_failure_of_the_judge_into_a_zero(course, teacher):
    an, ha, page = course.member("an"), course.member("ha"), course.assignment(problem="essay")
    number, _ = an.graded(page, FULL)
    course.site.sql("UPDATE web_submission SET verdict = 'JE', score = NULL WHERE id = %s", number)
    for student in (an, ha):
        edit(teacher, f"{page}students/{student.id}/", **{"points:why": "8"})
    assert course.grades() == {("ha", "one"): 8}
    assert "8 / 20" not in teacher.get(f"{page}students/{an.id}/").words
    teacher.post(f"{page}submissions/")
    an.result(number)
    assert course.grades()["an", "one"] == 18


def test_an_override_is_never_more_than_the_problem_is_now_worth(course, teacher):
    an, page = course.member("an"), course.assignment(problem="essay")
    edit(teacher, f"{page}students/{an.id}/", override="18")
    course.assignment(problem="double")
    assert course.grades() == {("an", "one"): 10}
    assert "18 → 10" in teacher.get(f"{course.path}log/").words


def test_a_forgotten_preview_cannot_bring_back_an_older_version(course, teacher, tmp_path):
    def add(points):
        folder = write_problem(tmp_path / course.name, groups=f"{{main: {points}}}")
        assert course.site.admin_command("add-problem", folder).returncode == 0

    add(10)
    page = course.assignment(problem=course.name)
    teacher.post(f"{page}regrade/", action="start")
    seen = teacher.get(f"{page}regrade/").value("seen")
    add(20)
    assert teacher.post(f"{page}regrade/", action="apply", seen=seen).status == 409
    assert course.member("an").graded(page, FULL)[1]["score"] == 20
