"""Every address of the site."""

from django.urls import URLPattern, URLResolver, include, path, re_path

from judge.web import middleware
from judge.web.api import api
from judge.web.views import (
    account,
    admin,
    assignment,
    class_work,
    course,
    health,
    hold,
    marking,
    people,
    solve,
    storage,
    submission,
)

handler400, handler404 = middleware.bad_request, middleware.page_not_found
handler500 = middleware.server_error

_of_assignment = [
    path("", solve.solve),
    path("draft/", solve.draft),
    path("starter/", solve.starter),
    path("bundle/", solve.bundle),
    path("submissions/", class_work.submissions),
    path("report/", class_work.report),
    path("similar/", class_work.similar),
    path("marking/", marking.questions),
    re_path(r"^marking/(?P<index>[0-9]{1,4})/$", marking.question),
    re_path(r"^students/(?P<person>[0-9]{1,18})/$", marking.student),
    path("export/", assignment.export),
    path("extensions/", assignment.extensions),
    path("regrade/", assignment.regrade),
    path("settings/", assignment.edit),
]
_of_course: list[URLPattern | URLResolver] = [
    path("", course.course),
    path("gradebook/", course.gradebook),
    path("gradebook.csv", course.gradebook_file),
    path("log/", course.log),
    path("people/", people.people),
    path("people/add/", people.add_people),
    path("people/join-link/", people.join_link),
    re_path(r"^people/(?P<person>[0-9]{1,18})/$", people.change_member),
    path("storage/", storage.storage),
    path("new-assignment/", assignment.edit),
    path("delete-assignment/", assignment.delete),
    path("assignments/<assignment>/", include(_of_assignment)),
]
_of_submission = [
    path("", submission.submission),
    path("status/", submission.status),
    path("file/", submission.file),
]
urlpatterns = [
    path("", course.home),
    path("healthz", health.healthz),
    path("metrics", health.metrics),
    path("api/v1/", api.urls),
    path("sign-in/", account.sign_in),
    path("sign-out/", account.sign_out),
    path("language/", account.choose_language),
    path("welcome/<code>/", account.welcome),
    path("join/<code>/", account.join),
    path("account/", account.account),
    path("admin/new-course/", admin.new_course),
    path("admin/problems/", admin.problems),
    path("admin/resume-sending/", hold.resume),
    path("admin/users/", admin.users),
    path("", include("judge.web.lti.urls")),
    path("courses/<course>/", include(_of_course)),
    re_path(r"^submissions/(?P<number>[0-9]{1,18})/", include(_of_submission)),
]
