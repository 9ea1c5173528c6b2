"""Fill the open site with a course, students and graded attempts. Import it after `open_site`."""

from datetime import timedelta
from pathlib import Path

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.utils import timezone

from judge.executors.grade_one import GradedSubmission, grade_one
from judge.grading.grader import Grader
from judge.loading.submission import submission_from
from judge.problem import load_problem
from judge.web.assignments.settings import add_bundled_course
from judge.web.marking.grades import Reason, locked, update_grades
from judge.web.models import Course, GradeChange, Member, Outcome, Role, Submission, Upload, User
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
