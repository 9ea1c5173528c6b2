from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0003_lti_roles_and_offers"),
    ]

    operations = [
        migrations.CreateModel(
            name="ClusterPackage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(unique=True)),
                ("is_installed", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="Hold",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="problemversion",
            name="packages",
            field=models.JSONField(null=True),
        ),
    ]
