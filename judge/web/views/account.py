"""Sign in, join a course, set a password, and keep API tokens."""

from django.conf import settings
from django.contrib import auth
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from judge.language import LANGUAGES, Text
from judge.web import accounts
from judge.web.assignments import add_bundled_course
from judge.web.forms import (
    ChangePasswordForm,
    NameForm,
    NewAccountForm,
    NewPasswordForm,
    SignInForm,
)
from judge.web.models import Course, Link, Role, User
from judge.web.refusal import Refusal, not_found
from judge.web.templating import language, notify, render
from judge.web.views.guards import posted, signed_in


def _onward(request: HttpRequest) -> HttpResponseRedirect:
    wanted = request.POST.get("next") or request.GET.get("next", "")
    is_own = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return HttpResponseRedirect(wanted if is_own else "/")


def sign_in(request: HttpRequest) -> HttpResponse:
    form, status = SignInForm(posted(request)), 200
    if form.is_valid():
        try:
            address = request.META.get("REMOTE_ADDR", "")
            accounts.count_sign_in_try(form.cleaned_data["username"], address)
            if not isinstance(user := auth.authenticate(request, **form.cleaned_data), User):
                raise Refusal(Text("The username or the password is wrong."))
            accounts.forget_sign_in_tries(user)
            auth.login(request, user)
            return _onward(request)
        except Refusal as refusal:
            form.refuse(refusal)
            status = refusal.http_status
    return render(request, "sign_in.html", status, form=form)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return HttpResponseRedirect(settings.LOGIN_URL)


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    response = _onward(request)
    if (lang := request.POST.get("language")) in LANGUAGES:
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, str(lang), 365 * 86400, samesite="Lax")
    return response


def _unsaved_account(form: NewAccountForm, course: Course | None) -> User | None:
    """Return the account that the form asks for, with its slow hash made outside a transaction."""
    if not form.is_valid():
        return None
    try:
        user = accounts.new_user(form.cleaned_data["username"], form.cleaned_data["name"], course)
    except Refusal as refusal:
        form.refuse(refusal, "username")
        return None
    user.set_password(form.cleaned_data["password"])
    return user


def _is_saved(user: User, form: NewAccountForm) -> bool:
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        form.refuse(Refusal(Text("Someone has this username. Choose another.")), "username")
    return not form.errors


def _use_up(link: Link) -> None:
    if not Link.objects.filter(pk=link.pk).delete()[0]:
        raise not_found()


def welcome(request: HttpRequest, code: str) -> HttpResponse:
    link = accounts.usable_link(code)
    if (user := link.user) is None:
        return _first_admin(request, link)
    form = NewPasswordForm(posted(request))
    if not form.is_valid():
        return render(request, "welcome.html", form=form, invited=user)
    was_set = user.has_usable_password()
    user.set_password(form.cleaned_data["password"])
    with transaction.atomic():
        _use_up(link)
        user.save(update_fields=["password"])
        if was_set:
            user.tokens.all().delete()
        accounts.forget_sign_in_tries(user)
    auth.login(request, user)
    return HttpResponseRedirect("/")


def _first_admin(request: HttpRequest, link: Link) -> HttpResponse:
    form = NewAccountForm(posted(request))
    if user := _unsaved_account(form, None):
        user.is_admin = True
        with transaction.atomic():
            if _is_saved(user, form):
                _use_up(link)
                title = {"title": Text("Decision trees").say(language())}
                course, is_new = Course.objects.get_or_create(title, name="decision-trees")
                if is_new:
                    course.members.create(user=user, role=Role.TEACHER)
                    add_bundled_course(course)
                auth.login(request, user)
                return HttpResponseRedirect(course.url)
    return render(request, "first_admin.html", form=form)


def join(request: HttpRequest, code: str) -> HttpResponse:
    if (course := Course.objects.filter(join_code=code).first()) is None:
        raise not_found()
    form = NewAccountForm(posted(request))
    if request.method == "POST":
        if isinstance(request.user, User):
            course.members.get_or_create(user=request.user)
            return HttpResponseRedirect(course.url)
        if user := _unsaved_account(form, course):
            with transaction.atomic():
                if _is_saved(user, form):
                    course.members.create(user=user)
                    auth.login(request, user)
                    return HttpResponseRedirect(course.url)
    return render(request, "join.html", form=form, joined=course)


@signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    action, token = request.POST.get("action"), None
    naming = NameForm(request.POST if action == "name" else None, initial={"name": user.name})
    changing = ChangePasswordForm(request.POST if action == "password" else None)
    if naming.is_valid():
        user.name = naming.cleaned_data["name"]
        user.save(update_fields=["name"])
    elif changing.is_valid():
        accounts.count_sign_in_try(user.username, request.META.get("REMOTE_ADDR", ""))
        if user.check_password(changing.cleaned_data["current"]):
            user.set_password(changing.cleaned_data["password"])
            user.save(update_fields=["password"])
            accounts.forget_sign_in_tries(user)
            auth.update_session_auth_hash(request, user)
        else:
            changing.refuse(Refusal(Text("This is not your password.")), "current")
    elif action == "token":
        if user.tokens.count() >= accounts.MAX_TOKENS:
            raise Refusal(Text("You have {count} tokens. Revoke one.", count=accounts.MAX_TOKENS))
        token = accounts.new_token(user)
    elif action == "revoke":
        for each in user.tokens.all():
            if str(each.pk) == request.POST.get("token"):
                each.delete()
    if action and not (token or naming.errors or changing.errors):
        notify(request, Text("Saved."))
        return HttpResponseRedirect(request.path)
    tokens = user.tokens.order_by("pk")
    return render(
        request, "account.html", naming=naming, changing=changing, tokens=tokens, token=token
    )
