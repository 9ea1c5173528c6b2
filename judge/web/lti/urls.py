"""The addresses that a platform uses, and those from which it is looked after."""

from django.urls import path

from judge.web.lti.views import admin, course, launch

urlpatterns = [
    path("lti/keys/", launch.key_set),
    path("lti/register/<code>/", launch.register),
    path("lti/login/", launch.login),
    path("lti/begin/", launch.begin),
    path("lti/launch/", launch.launch),
    path("lti/enter/", launch.enter),
    path("lti/choose/", launch.choose),
    path("admin/platforms/", admin.platforms),
    path("admin/platforms/details/", admin.details),
    path("courses/<course>/platform/", course.platform),
    path("courses/<course>/assignments/<assignment>/platform-date/", course.offered_date),
]
