"""Work out what an older site's rows can tell of who made an account and who was removed.

PostgreSQL cannot alter a table whose rows the same transaction changed, so this stands alone.
"""

from typing import Any

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db import migrations


def doubt_accounts(apps: Any, editor: Any) -> None:
    """Mark the accounts that a course's link may have made.

    The link always gave a course, a name and a password. So did an invitation, once it was used.
    """
    users = apps.get_model("web", "User").objects.using(editor.connection.alias)
    named = users.exclude(created_by=None).exclude(name="")
    named.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).update(is_self_made=None)


def note_removals(apps: Any, editor: Any) -> None:
    """Note as removed whoever is not in a course that made their account or holds their work."""

    def rows_of(model: str) -> Any:
        return apps.get_model("web", model).objects.using(editor.connection.alias)

    made = rows_of("User").filter(is_admin=False).exclude(created_by=None)
    work = rows_of("Submission").filter(user__is_admin=False)
    were_in = set(made.values_list("created_by", "pk"))
    were_in.update(work.values_list("assignment__course", "user").distinct())
    are_in = set(rows_of("Member").values_list("course", "user"))
    removal = apps.get_model("web", "Removal")
    rows_of("Removal").bulk_create(
        removal(course_id=course, user_id=user) for course, user in sorted(were_in - are_in)
    )


class Migration(migrations.Migration):
    dependencies = [("web", "0005_who_is_who")]

    operations = [migrations.RunPython(doubt_accounts), migrations.RunPython(note_removals)]
