import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0002_lti"),
    ]

    operations = [
        migrations.AddField(
            model_name="resourcelink",
            name="column_sought_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="resourcelink",
            name="is_due_offered",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="resourcelink",
            name="settings",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="score",
            name="dismissed",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "at_launch",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Student"), (2, "Assistant"), (3, "Teacher")], null=True
                    ),
                ),
                (
                    "in_roster",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Student"), (2, "Assistant"), (3, "Teacher")], null=True
                    ),
                ),
                ("launched", models.DateTimeField(null=True)),
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lti_enrolment",
                        to="web.member",
                    ),
                ),
            ],
        ),
    ]
