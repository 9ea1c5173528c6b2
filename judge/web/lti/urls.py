"""The addresses that a platform uses, and those from which it is looked after."""

from django.urls import path

from judge.web.lti.views import admin, course, launch

urlpatterns = [
    path("lti/keys/", launch.key_set, name="lti-keys"),
    path("lti/register/<code>/", launch.register, name="lti-register"),
    path("lti/login/", launch.login, name="lti-login"),
    path("lti/begin/", launch.begin, name="lti-begin"),
    path("lti/launch/", launch.launch, name="lti-launch"),
    path("lti/enter/", launch.enter, name="lti-enter"),
    path("lti/choose/", launch.choose, name="lti-choose"),
    path("admin/platforms/", admin.platforms, name="platforms"),
    path("admin/platforms/details/", admin.details, name="platform-details"),
    path("courses/<course>/platform/", course.platform, name="platform"),
    path(
        "courses/<course>/assignments/<assignment>/platform-date/",
        course.offered_date,
        name="platform-date",
    ),
]
