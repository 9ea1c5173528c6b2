"""Ask an admin whether a restored site may call its platforms again."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from judge.web.models import User
from judge.web.operating import hold
from judge.web.views.guards import for_admin


@for_admin
def resume(request: HttpRequest, user: User) -> HttpResponse:
    if request.method == "POST":
        hold.resume(send_old_marks=request.POST.get("old_marks") == "send")
        return HttpResponseRedirect(request.path)
    since = hold.held_since()
    old = hold.old_marks(since).count() if since else 0
    return render(request, "admin/resume.html", {"since": since, "old": old})
