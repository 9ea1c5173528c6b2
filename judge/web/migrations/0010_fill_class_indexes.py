"""Fill what 0009 added. PostgreSQL alters no table in a transaction that has changed its rows."""

from typing import Any

from django.db import migrations, models


def copy_user_keys(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    users = apps.get_model("web", "User").objects.using(database)
    members = apps.get_model("web", "Member").objects.using(database)
    key = users.filter(pk=models.OuterRef("user")).values("key")
    members.update(user_key=models.Subquery(key))


def note_unmarked(apps: Any, schema_editor: Any) -> None:
    """Add a row for each manual group that has no points for the attempt that counts."""
    database = schema_editor.connection.alias
    grades = apps.get_model("web", "Grade").objects.using(database).exclude(submission=None)
    versions = apps.get_model("web", "ProblemVersion").objects.using(database)
    unmarked = apps.get_model("web", "Unmarked")
    for version in versions.exclude(manual=[]):
        rows = []
        for grade in grades.filter(assignment__version=version).select_related("user"):
            for group, _titles, _points in version.manual:
                if group not in grade.points or grade.marked_at.get(group) != grade.submission_id:
                    row = unmarked(
                        assignment_id=grade.assignment_id,
                        user_id=grade.user_id,
                        group=group,
                        user_key=grade.user.key,
                    )
                    rows.append(row)
        unmarked.objects.using(database).bulk_create(rows, 500)


class Migration(migrations.Migration):
    dependencies = [("web", "0009_large_classes")]

    operations = [migrations.RunPython(copy_user_keys), migrations.RunPython(note_unmarked)]
