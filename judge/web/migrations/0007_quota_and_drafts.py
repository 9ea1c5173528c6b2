from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0006_who_was_who"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="draft",
            name="one_draft",
        ),
        migrations.AddField(
            model_name="draft",
            name="is_current",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="draft",
            name="seen",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="draft",
            name="window",
            field=models.CharField(blank=True, default="", max_length=32),
        ),
        migrations.AddField(
            model_name="submission",
            name="is_chosen",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="user",
            name="quota_mb",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddConstraint(
            model_name="draft",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_current", True)),
                fields=("assignment", "user"),
                name="one_current_draft",
            ),
        ),
    ]
