"""Define the verbs that run a website, look after it, and submit to it."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from judge.cli.options import helptext, isolation_option, lang_option, show, tell
from judge.errors import Exit, UsageError
from judge.language import Text


def _site_options(command: Callable[..., Any]) -> Callable[..., Any]:
    data = click.option(
        "--data",
        metavar="DIR",
        type=Path,
        default="judge-data",
        envvar="JUDGE_DATA",
        help=helptext(Text("The site's folder. The default is judge-data.")),
    )
    database = click.option(
        "--database",
        metavar="URL",
        envvar="JUDGE_DATABASE",
        help=helptext(Text("A PostgreSQL database, in place of SQLite in the site's folder.")),
    )
    return data(database(lang_option(command)))


_url_option = click.option(
    "--url",
    metavar="PUBLIC_URL",
    envvar="JUDGE_URL",
    help=helptext(Text("The address at which users reach the site, through a proxy.")),
)


@contextmanager
def _site(data: Path, database: str | None) -> Iterator[None]:
    """Open a site that exists, so that a mistyped folder is not taken for an empty site."""
    _configure(data, database)
    from judge.web.operating.site import has_site, no_site, open_site

    if not has_site():
        raise no_site()
    with open_site():
        yield


@contextmanager
def _site_or_new(lang: str, data: Path, database: str | None) -> Iterator[None]:
    _configure(data, database)
    from judge.web.operating.site import has_site, open_site

    is_new = not has_site()
    with open_site():
        if is_new:
            place = Text("the database") if database else f'"{data.resolve()}"'
            tell(
                Text("There was no site in {place}, so a new one was made.", place=place).say(lang)
            )
        yield


def _configure(data: Path, database: str | None, **others: str | None) -> None:
    if not all(map(find_spec, ("django", "ninja", "waitress"))):
        text = Text('The website needs more. Install scratch-judge with its "server" extra.')
        raise UsageError(text)
    from judge.web.operating.site import configure

    configure(data, database, **others)


@click.command(help=helptext(Text("Run the website.")))
@_site_options
@click.option("--host", default="127.0.0.1", help=helptext(Text("The address to listen on.")))
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=8000,
    help=helptext(Text("The port to listen on.")),
)
@_url_option
@click.option(
    "--cluster",
    metavar="ADDRESS",
    envvar="JUDGE_CLUSTER",
    help=helptext(Text("Grade on this Dask scheduler.")),
)
@isolation_option
def serve(host: str, port: int, lang: str, **site: Any) -> None:
    def say(text: Text) -> None:
        show(text.say(lang))
        sys.stdout.flush()

    _configure(**site)
    from judge.web.operating.site import open_site

    with open_site():
        from judge.web.operating import server

        server.serve(host, port, say)


@click.group(help=helptext(Text("Look after a website: users, problems and backups.")))
def admin() -> None:
    pass


@admin.command(help=helptext(Text("Print a new API token, making the user if need be.")))
@click.argument("username")
@click.option("--admin", "is_admin", is_flag=True, help=helptext(Text("Make the user an admin.")))
@_site_options
def token(username: str, is_admin: bool, lang: str, **site: Any) -> None:
    with _site_or_new(lang, **site):
        from judge.web.people.accounts import find_or_make_user, new_token

        user = find_or_make_user(username)
        if is_admin and not user.is_admin:
            if user.last_login:
                text = Text(
                    "Warning: someone already signs in as {name}, and is now an admin.",
                    name=user.username,
                )
                tell(text.say(lang))
            user.is_admin = True
            user.save(update_fields=["is_admin"])
        show(new_token(user))


@admin.command(help=helptext(Text("Print a one-time link with which a user sets their password.")))
@click.argument("username")
@_url_option
@_site_options
def link(username: str, url: str | None, lang: str, **site: Any) -> None:
    with _site(**site):
        from judge.web.people.accounts import new_links
        from judge.web.people.personal_data import user_named

        show((url or "http://127.0.0.1:8000").rstrip("/") + new_links([user_named(username)])[0])


@admin.command("add-problem", help=helptext(Text("Add a problem, or a new version of one.")))
@click.argument("problem", metavar="P")
@_site_options
def add_problem(problem: str, lang: str, **site: Any) -> None:
    from judge.problem.locate import load_problem

    loaded = load_problem(problem)
    with _site_or_new(lang, **site):
        from judge.web.addresses import assignment_url
        from judge.web.assignments import packages, problems

        version = problems.add_problem(loaded)
        text = Text("{name} is at version {number}.", name=version.name, number=version.number)
        show(text.say(lang))
        if cause := packages.obstacle(version):
            tell(cause.say(lang))
            return
        behind = problems.assignments_behind(version)
        for assignment in behind:
            path = assignment_url(assignment, "regrade")
            show(
                Text(
                    "This has marks, so it keeps its version until a regrade: {url}", url=path
                ).say(lang)
            )


@admin.command(help=helptext(Text("Write the whole site to one file. It may be running.")))
@click.argument("file", type=Path)
@_site_options
def backup(file: Path, lang: str, **site: Any) -> None:
    with _site(**site):
        from judge.web.operating.backup import back_up

        back_up(file)
    show(Text("Wrote {file}.", file=file).say(lang))


@admin.command(help=helptext(Text("Replace the site with a backup.")))
@click.argument("file", type=Path)
@_site_options
def restore(file: Path, lang: str, **site: Any) -> None:
    _configure(**site)
    from judge.web.operating.site import database_in_use, start_django

    # The site is not opened, since it may be restored just because it cannot be.
    start_django()
    with database_in_use():
        from judge.web.operating import backup

        saved, is_held = backup.restore(file)
    if saved:
        show(Text("The site that was here is saved as {file}.", file=saved).say(lang))
    show(Text("Restored {file}.", file=file).say(lang))
    if is_held:
        text = Text(
            'It sends nothing to learning platforms until you run "judge admin resume-sending", '
            "or an admin resumes sending on the site."
        )
        show(text.say(lang))


@admin.command("resume-sending", help=helptext(Text("Let a restored site send to its platforms.")))
@click.option(
    "--send-old-marks/--keep-old-marks",
    default=None,
    help=helptext(Text("Send the marks that waited in the backup, or leave them to teachers.")),
)
@_site_options
def resume_sending(send_old_marks: bool | None, lang: str, **site: Any) -> None:
    with _site(**site):
        from judge.web.operating import hold

        hold.resume(send_old_marks)
    show(Text("The site sends to its platforms.").say(lang))


@admin.command("export-user", help=helptext(Text("Write all of one person's data to a zip.")))
@click.argument("username")
@click.argument("file", type=Path)
@_site_options
def export_user(username: str, file: Path, lang: str, **site: Any) -> None:
    with _site(**site):
        from judge.web.people import personal_data

        personal_data.export_user(personal_data.user_named(username), file)
    show(Text("Wrote {file}.", file=file).say(lang))


@admin.command("erase-user", help=helptext(Text("Erase a person, with all their work and marks.")))
@click.argument("username")
@click.option("--yes", is_flag=True, help=helptext(Text("Confirm that this cannot be undone.")))
@_site_options
def erase_user(username: str, yes: bool, lang: str, **site: Any) -> None:
    with _site(**site):
        from judge.web.people import personal_data

        user = personal_data.user_named(username)
        if not yes:
            raise UsageError(
                Text("Erasing {name} cannot be undone. Add --yes.", name=user.username)
            )
        personal_data.erase_user(user)
    show(Text("Erased {name}.", name=user.username).say(lang))


@admin.command("rotate-lti-key", help=helptext(Text("Sign for learning platforms with a new key.")))
@click.option("--revoke", is_flag=True, help=helptext(Text("Stop publishing the old keys now.")))
@_site_options
def rotate_lti_key(revoke: bool, lang: str, **site: Any) -> None:
    with _site(**site):
        from judge.web.lti.keys import rotate

        text = Text(
            "The key {id} signs from now on. A platform that was given the public key by hand "
            "needs the new one.",
            id=rotate(revoke),
        )
    show(text.say(lang))


@admin.command(help=helptext(Text("Run Django's checks for a site that is to be deployed.")))
@_url_option
@click.option("--deploy", is_flag=True, hidden=True, expose_value=False)
@_site_options
def check(lang: str, **site: Any) -> int:
    _configure(**site)
    from django.core.checks import run_checks

    from judge.web.operating.site import has_site, open_site

    with open_site() if has_site() else nullcontext():
        faults = run_checks(include_deployment_checks=True)
    show("\n".join(map(str, faults)) or Text("No issues were found.").say(lang))
    return Exit.FOUND if faults else Exit.OK


@click.command(help=helptext(Text("Submit to an assignment on a website, and show the result.")))
@click.argument("path", type=Path)
@click.option("--to", metavar="URL", required=True, help=helptext(Text("The assignment's page.")))
@click.option("--json", "as_json", is_flag=True, help=helptext(Text("Print the result as JSON.")))
@lang_option
def submit(path: Path, to: str, as_json: bool, lang: str) -> int:
    from judge.report.formats import write_result
    from judge.result.model import Verdict
    from judge.student import submit

    result, worth = submit.submit(path, to, os.environ.get("JUDGE_TOKEN", ""), lang, tell)
    write_result(result, "json" if as_json else "text", sys.stdout)
    said = "\n".join(sentence.say(lang) for sentence in worth)
    if as_json:
        tell(said)
    else:
        show("", said)
    return {Verdict.AC: Exit.OK, Verdict.JE: Exit.JUDGE}.get(result.verdict, Exit.FOUND)


COMMANDS = (submit, serve, admin)
