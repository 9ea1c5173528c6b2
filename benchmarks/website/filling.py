"""Fill the open site with a course, students and graded attempts. Import it after `open_site`."""

from datetime import timedelta
from pathlib import Path

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from judge.executors.grade_one import GradedSubmission, grade_one
from judge.grading.grader import Grader
from judge.loading.submission import submission_from
from judge.problem import load_problem
from judge.result.marks import Wait
from judge.web.assignments.settings import add_bundled_course
from judge.web.marking.grades import Reason, locked, update_grades
from judge.web.marking.order import note_unmarked
from judge.web.models import (
    Course,
    Extension,
    Grade,
    GradeChange,
    Member,
    Outcome,
    Role,
    Submission,
    Upload,
    User,
)
from judge.web.models.lti import (
    Context,
    Delivery,
    Enrolment,
    Identity,
    Platform,
    ResourceLink,
    Score,
)
from judge.web.models.submissions import pack
from judge.web.people.accounts import new_token, new_user

REFERENCE = Path(__file__).parents[2] / "reference" / "decision_tree.py"


def new_course(name: str, students: int) -> tuple[Course, User, list[User]]:
    """Return a course with the bundled assignments, its teacher and its students."""
    course = Course.objects.create(name=name, title=name)
    add_bundled_course(course)
    teacher, *users = User.objects.bulk_create(
        new_user(f"{name}{number}", f"Student {number}", course) for number in range(students + 1)
    )
    Member.objects.bulk_create(Member(course=course, user=user) for user in users)
    course.members.create(user=teacher, role=Role.TEACHER)
    return course, teacher, users


def headers_for(user: User) -> dict[str, str]:
    """Return headers with which the user is signed in to the pages and to the API."""
    session = SessionStore()
    session[SESSION_KEY], session[HASH_SESSION_KEY] = str(user.pk), user.get_session_auth_hash()
    session[BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
    session.create()
    cookie = f"judge_session={session.session_key}"
    return {"Cookie": cookie, "Authorization": f"Bearer {new_token(user)}"}


def graded_reference() -> GradedSubmission:
    problem = load_problem("decision-tree")
    with Grader(problem) as grader:
        return grade_one(grader, problem, submission_from({"a.py": REFERENCE.read_bytes()}))


@transaction.atomic
def add_attempts(course: Course, users: list[User], count: int, graded: GradedSubmission) -> None:
    """Spread attempts over the students and the assignments. Each logs a change of a mark."""
    assignments, (result, code) = list(course.assignments.order_by("pk")), graded
    summary = {
        "verdict": result.verdict.value,
        "score": result.score,
        "max_score": result.max_score,
    }
    packed = {"packed_result": pack(result), "packed_code": pack(code), "packed_written": pack([])}
    start, source = timezone.now() - timedelta(days=1), REFERENCE.read_bytes()
    for first in range(0, count, 1000):
        rows = Submission.objects.bulk_create(
            Submission(
                user=users[number % len(users)],
                assignment=assignments[number // len(users) % len(assignments)],
                arrived=start,
                name="a.py",
                **summary,
            )
            for number in range(first, min(count, first + 1000))
        )
        Upload.objects.bulk_create(Upload(submission=row, content=source) for row in rows)
        Outcome.objects.bulk_create(Outcome(submission=row, **summary, **packed) for row in rows)
        GradeChange.objects.bulk_create(
            GradeChange(
                assignment=row.assignment, user=row.user, reason="submission", new=row.score
            )
            for row in rows
        )
    for assignment in assignments:
        with locked(assignment.pk) as held:
            update_grades(held, None, None, Reason.SUBMISSION)


@transaction.atomic
def course_in_mid_term(name: str, students: int) -> tuple[Course, User, User]:
    """Return a platform's course in which all have done everything, its teacher, and a student.

    One in twenty has an extension. What is marked by hand is marked for the first half of the
    class, and the student is the first of the others. The platform has every final mark. Uploads
    and results are left out, since no list reads them.
    """
    course, teacher, users = new_course(name, students)
    users.sort(key=lambda user: user.key)
    platform = Platform.objects.create(name=name, issuer=name, client_id=name)
    context = Context.objects.create(platform=platform, course=course)
    Identity.objects.bulk_create(
        Identity(platform=platform, subject=user.key, user=user) for user in users
    )
    Enrolment.objects.bulk_create(
        Enrolment(member_id=member_id, at_launch=Role.STUDENT, in_roster=Role.STUDENT)
        for member_id in course.students().values_list("pk", flat=True)
    )
    for assignment in course.assignments.order_by("pk"):
        link = context.links.create(key=assignment.name, assignment=assignment, line_item_url="-")
        _add_marks(link, [user.pk for user in users])
        Extension.objects.bulk_create(
            Extension(assignment=assignment, user=user, extra_attempts=1) for user in users[::20]
        )
    return course, teacher, users[students // 2]


def _add_marks(link: ResourceLink, user_ids: list[int]) -> None:
    """Give each user an attempt at the link's assignment, its grade, and a line of the log."""
    assignment, now = link.assignment, timezone.now()
    score = assignment.version.judged_points
    groups = [group.name for group in assignment.version.manual_groups()]
    attempt = Submission(
        assignment=assignment, arrived=now, name="a.py", verdict="AC", score=score, max_score=score
    )
    _insert_copies(attempt, [{"user_id": user_id} for user_id in user_ids])
    change = GradeChange(assignment=assignment, reason="submission", new=score)
    _insert_copies(change, [{"user_id": user_id} for user_id in user_ids])

    attempt_ids = dict(assignment.submissions.values_list("user_id", "pk"))
    grades = [{"user_id": each, "submission_id": attempt_ids[each]} for each in user_ids]
    final = user_ids
    if groups:
        half = len(user_ids) // 2
        final = user_ids[:half]
        waiting = Grade(assignment=assignment, score=score, waits_for=Wait.POINTS.value)
        _insert_copies(waiting, grades[half:])
        Grade.objects.bulk_create(
            Grade(
                assignment=assignment,
                score=score,
                points=dict.fromkeys(groups, 0),
                marked_at=dict.fromkeys(groups, own["submission_id"]),
                **own,
            )
            for own in grades[:half]
        )
        note_unmarked(assignment, None)
    else:
        _insert_copies(Grade(assignment=assignment, score=score), grades)
    sent = Score(
        link=link, score=score, max_score=score, state=Delivery.SENT, sent_score=score, sent_at=now
    )
    _insert_copies(sent, [{"user_id": user_id} for user_id in final])


def _insert_copies(row: Model, changes: list[dict[str, int]]) -> None:
    """Insert a copy of the row for each set of changed columns, far faster than `bulk_create`."""
    values = {
        field.column: field.get_db_prep_save(getattr(row, field.attname), connection)
        for field in row._meta.concrete_fields
        if not field.primary_key
    }
    columns = ", ".join(connection.ops.quote_name(str(column)) for column in values)
    slots = ", ".join(["%s"] * len(values))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({slots})",
            [list((values | changed).values()) for changed in changes],
        )
