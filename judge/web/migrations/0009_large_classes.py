import django.db.models.deletion
from django.db import migrations, models

import judge.web.models.courses


class Migration(migrations.Migration):
    dependencies = [("web", "0008_marks_that_wait")]

    operations = [
        migrations.AddField(
            model_name="course",
            name="members_stamp",
            field=models.CharField(default=judge.web.models.courses.new_stamp, max_length=32),
        ),
        migrations.AddField(
            model_name="member",
            name="user_key",
            field=models.TextField(default=""),
            preserve_default=False,
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "assignment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="web.assignment",
                    ),
                ),
                ("members_stamp", models.CharField(max_length=32)),
                ("counts", models.JSONField()),
            ],
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(fields=["course", "user_key"], name="members_by_name"),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(fields=["course", "-role", "user_key"], name="members_by_role"),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(
                condition=models.Q(("score", None)), fields=["assignment", "user"], name="unscored"
            ),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(fields=["link", "state"], name="scores_by_state"),
        ),
        migrations.AddIndex(
            model_name="enrolment",
            index=models.Index(
                condition=models.Q(
                    ("at_launch__lt", models.F("in_roster")),
                    ("at_launch__gt", models.F("in_roster")),
                    _connector="OR",
                ),
                fields=["member"],
                name="roles_differ",
            ),
        ),
        migrations.CreateModel(
            name="Unmarked",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="unmarked",
                        to="web.assignment",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="web.user"
                    ),
                ),
                ("group", models.TextField()),
                ("user_key", models.TextField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["assignment", "group", "user_key"], name="marking_order")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("assignment", "user", "group"), name="one_unmarked"
                    )
                ],
            },
        ),
    ]
