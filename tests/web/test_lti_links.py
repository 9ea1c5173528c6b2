"""A link's settings reach its assignment at once, and its date when a teacher agrees."""

import pytest
from lti_platforms import INSTRUCTOR, Canvas, Moodle
from websites import FULL, write_problem

CLASS_DUE, OWN_DUE = "2031-01-02T03:00:00+00:00", "2031-02-03T04:00:00+00:00"
NEW_DATE = "New due date on the platform"


@pytest.fixture
def canvas(site):
    with Canvas(site) as platform:
        platform.paste().choose("double")
        platform.enrol("teacher", "TeacherEnrollment")
        platform.enrol("an", "StudentEnrollment")
        yield platform


def terms_of(person, columns="max_attempts, late_penalty, counts"):
    _, _, course, _, assignment, _ = person.page.split("/")
    query = f"SELECT {columns} FROM web_assignment a, web_course c WHERE c.id = course_id"
    return person.site.sql(f"{query} AND c.name = %s AND a.name = %s", course, assignment)[0]


def due_day(person):
    (due,) = terms_of(person, "due")
    return due and str(due)[:10]


def answer(teacher, action, due):
    """Return the page that the teacher sees next."""
    assert teacher.post(f"{teacher.page}platform-date/", action=action, due=due).status == 302
    return teacher.get(teacher.page).words


def test_no_launch_sets_the_due_date_and_a_teacher_takes_it_with_one_click(canvas):
    canvas.due = CLASS_DUE
    an = canvas.click("an")
    assert due_day(an) is None
    teacher = canvas.click("teacher")
    assert due_day(teacher) is None and "2031" not in an.get(an.page).text
    assert NEW_DATE in teacher.get(teacher.course).words
    assert teacher.get(teacher.page).value("due") == CLASS_DUE
    for _ in range(2):
        assert "platform's due date" not in answer(teacher, "take", CLASS_DUE)
    assert due_day(teacher) == "2031-01-02" and NEW_DATE not in teacher.get(teacher.course).words


@pytest.mark.slow
def test_a_students_own_date_is_offered_once_and_never_moves_the_class(canvas):
    canvas.due = CLASS_DUE
    answer(canvas.click("teacher"), "take", CLASS_DUE)
    canvas.own_due["an"] = OWN_DUE
    canvas.click("an")
    teacher = canvas.click("teacher")
    assert teacher.get(teacher.page).value("due") == OWN_DUE
    for _ in range(2):
        assert "platform's due date" not in answer(teacher, "dismiss", OWN_DUE)
    assert NEW_DATE not in canvas.click("teacher").get(teacher.course).words
    assert "no longer on offer" in answer(teacher, "take", OWN_DUE)
    assert due_day(teacher) == "2031-01-02"


@pytest.mark.slow
def test_a_date_that_cannot_be_taken_stays_on_offer_and_one_that_is_no_date_is_not_offered(canvas):
    for unusable in ("2031-13-45T00:00:00Z", "2031-01-02T03:00:00", "9999-12-31T23:00:00-09:00"):
        teacher = canvas.launch("teacher", INSTRUCTOR, due=unusable)
        assert NEW_DATE not in teacher.get(teacher.course).words
    teacher.put(teacher.page[:-1], problem="double", closes=CLASS_DUE)
    canvas.launch("teacher", INSTRUCTOR, due="2031-02-03T11:00:00+07:00")
    assert "must come in order" in answer(teacher, "take", OWN_DUE)
    assert due_day(teacher) is None and NEW_DATE in teacher.get(teacher.course).words


def test_settings_chosen_again_apply_and_those_made_on_the_site_last_until_then(canvas):
    canvas.choose("double", max_attempts=2, counts="last")
    teacher = canvas.click("teacher")
    teacher.put(teacher.page[:-1], problem="double", due=CLASS_DUE, max_attempts=5, late_penalty=10)
    assert terms_of(canvas.click("an")) == (5, 10, "best")
    canvas.choose("double", max_attempts=2, counts="last")
    assert terms_of(canvas.click("an")) == (2, 10, "last")
    canvas.choose("double", late_penalty=25)
    assert terms_of(canvas.click("an")) == (None, 25, "best")
    assert due_day(teacher) == "2031-01-02"


@pytest.mark.slow
def test_an_upgrade_keeps_the_sites_settings_until_the_link_changes(canvas):
    teacher = canvas.launch("teacher", INSTRUCTOR, link="upgraded", max_attempts="2")
    teacher.put(teacher.page[:-1], problem="double", max_attempts=5)
    canvas.site.sql("UPDATE web_resourcelink SET settings = NULL WHERE key = 'upgraded'")
    assert terms_of(canvas.launch("an", link="upgraded", max_attempts="2"))[0] == 5
    assert terms_of(canvas.launch("an", link="upgraded", max_attempts="3"))[0] == 3


@pytest.mark.slow
def test_a_parameter_that_becomes_wrong_is_named_to_the_teacher_and_keeps_no_student_out(canvas):
    canvas.launch("an", max_attempts="2")
    assert terms_of(canvas.launch("an", max_attempts="many"))[0] == 2
    teacher = canvas.launch("teacher", INSTRUCTOR, max_attempts="many")
    assert '"max_attempts" is wrong' in teacher.get(teacher.page).words


def test_a_replaced_assignment_takes_no_work_until_it_is_chosen_again(canvas):
    an = canvas.click("an")
    canvas.choose("essay")
    teacher = canvas.click("teacher")
    for reply in (an.submit(an.page, FULL), an.post(an.page, code=FULL, action="submit")):
        assert reply.status == 403 and "replaced this assignment" in reply.words
    assert "replaced this assignment" in an.get(an.page).words
    assert "students cannot submit here" in teacher.get(an.page).words
    assert all("Replaced" in each.get(an.course).words for each in (an, teacher))
    canvas.choose("double", max_attempts=3)
    assert canvas.click("an").page == an.page and terms_of(an)[0] == 3
    assert an.submit(an.page, FULL).status == 202
    assert an.submit(teacher.page, FULL).status == 403


@pytest.mark.slow
def test_moodle_is_given_a_whole_maximum_and_full_marks_stay_full(site, tmp_path):
    folder = write_problem(tmp_path / "fraction", groups="{main: 7.4}")
    assert site.admin_command("add-problem", folder).returncode == 0
    with Moodle(site) as moodle:
        assert moodle.paste().choose("fraction")["lineItem"]["scoreMaximum"] == 7
        an = moodle.launch("an", problem="fraction")
        an.graded(an.page, FULL)
        moodle.has("an", pytest.approx(100))
