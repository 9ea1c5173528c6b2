"""Define the verbs that look after a website.

Whatever uses Django's models is imported only once the site is configured.
"""

from pathlib import Path
from typing import Any

import click

from judge.cli.options import helptext, show, tell
from judge.cli.site import configure, existing_site, site_options, site_or_new, url_option
from judge.errors import Exit, UsageError
from judge.language import Text


@click.group(help=helptext(Text("Look after a website: users, problems and backups.")))
def admin() -> None:
    pass


@admin.command(help=helptext(Text("Print a new API token, making the user if need be.")))
@click.argument("username")
@click.option("--admin", "is_admin", is_flag=True, help=helptext(Text("Make the user an admin.")))
@site_options
def token(username: str, is_admin: bool, lang: str, **site: Any) -> None:
    with site_or_new(lang, **site):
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
@url_option
@site_options
def link(username: str, url: str | None, lang: str, **site: Any) -> None:
    with existing_site(**site):
        from judge.web.people.accounts import new_links
        from judge.web.people.personal_data import user_named

        [path] = new_links([user_named(username)])
    site_url = url or "http://127.0.0.1:8000"
    show(site_url.rstrip("/") + path)


@admin.command("add-problem", help=helptext(Text("Add a problem, or a new version of one.")))
@click.argument("problem", metavar="P")
@site_options
def add_problem(problem: str, lang: str, **site: Any) -> None:
    from judge.problem.locate import load_problem

    loaded = load_problem(problem)
    with site_or_new(lang, **site):
        from judge.web.addresses import assignment_url
        from judge.web.assignments import packages, problems

        version = problems.add_problem(loaded)
        text = Text("{name} is at version {number}.", name=version.name, number=version.number)
        show(text.say(lang))
        if cause := packages.obstacle(version):
            tell(cause.say(lang))
            return
        for assignment in problems.assignments_behind(version):
            text = Text(
                "This has marks, so it keeps its version until a regrade: {url}",
                url=assignment_url(assignment, "regrade"),
            )
            show(text.say(lang))


@admin.command(help=helptext(Text("Write the whole site to one file. It may be running.")))
@click.argument("file", type=Path)
@site_options
def backup(file: Path, lang: str, **site: Any) -> None:
    with existing_site(**site):
        from judge.web.operating.backup import back_up

        back_up(file)
    show(Text("Wrote {file}.", file=file).say(lang))


@admin.command(help=helptext(Text("Replace the site with a backup.")))
@click.argument("file", type=Path)
@site_options
def restore(file: Path, lang: str, **site: Any) -> None:
    configure(**site)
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
@site_options
def resume_sending(send_old_marks: bool | None, lang: str, **site: Any) -> None:
    with existing_site(**site):
        from judge.web.operating import hold

        hold.resume(send_old_marks)
    show(Text("The site sends to its platforms.").say(lang))


@admin.command("export-user", help=helptext(Text("Write all of one person's data to a zip.")))
@click.argument("username")
@click.argument("file", type=Path)
@site_options
def export_user(username: str, file: Path, lang: str, **site: Any) -> None:
    with existing_site(**site):
        from judge.web.people import personal_data

        personal_data.export_user(personal_data.user_named(username), file)
    show(Text("Wrote {file}.", file=file).say(lang))


@admin.command("erase-user", help=helptext(Text("Erase a person, with all their work and marks.")))
@click.argument("username")
@click.option("--yes", is_flag=True, help=helptext(Text("Confirm that this cannot be undone.")))
@site_options
def erase_user(username: str, yes: bool, lang: str, **site: Any) -> None:
    with existing_site(**site):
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
@site_options
def rotate_lti_key(revoke: bool, lang: str, **site: Any) -> None:
    with existing_site(**site):
        from judge.web.lti.keys import rotate

        text = Text(
            "The key {id} signs from now on. A platform that was given the public key by hand "
            "needs the new one.",
            id=rotate(revoke),
        )
    show(text.say(lang))


@admin.command(help=helptext(Text("Run Django's checks for a site that is to be deployed.")))
@url_option
@site_options
def check(lang: str, **site: Any) -> int:
    configure(**site)
    from judge.web.operating.site import deployment_faults

    if faults := deployment_faults():
        show(*faults)
        return Exit.FOUND
    show(Text("No issues were found.").say(lang))
    return Exit.OK
