"""What the site knows of its own circumstances."""

from django.db import models


class Hold(models.Model):
    """Exists from a restore until an admin lets the site call its platforms again."""

    since = models.DateTimeField()


class ClusterPackage(models.Model):
    """What the cluster's workers last said of a package that a problem needs."""

    name = models.TextField(unique=True)
    is_installed = models.BooleanField()
    """Whether every worker has it."""
