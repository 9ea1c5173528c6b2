from typing import Any

from django.db import migrations, models


def find_what_waits(apps: Any, schema_editor: Any) -> None:
    """Say why each stored mark waits. Points for another attempt used to count as final."""
    database = schema_editor.connection.alias
    grades = apps.get_model("web", "Grade").objects.using(database)
    versions = apps.get_model("web", "ProblemVersion").objects.using(database)
    for version in versions.exclude(manual=[]):
        groups = [name for name, _titles, _points in version.manual]
        of_version = list(
            grades.filter(assignment__version=version, override=None).exclude(score=None)
        )
        for grade in of_version:
            if any(group not in grade.points for group in groups):
                grade.waits_for = "points"
            elif any(grade.marked_at.get(group) != grade.submission_id for group in groups):
                grade.waits_for = "confirmation"
        grades.bulk_update(of_version, ["waits_for"], 200)


class Migration(migrations.Migration):
    dependencies = [("web", "0007_quota_and_drafts")]

    operations = [
        migrations.RemoveField(model_name="grade", name="is_pending"),
        migrations.AddField(
            model_name="grade",
            name="waits_for",
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.AddField(
            model_name="grade",
            name="group_comments",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="regrade",
            name="moves",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="assignment",
            name="applied_regrade",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.RunPython(find_what_waits),
    ]
