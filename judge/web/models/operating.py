"""What the site knows of its own circumstances."""

from django.db import models


class Hold(models.Model):
    """Keep the site from calling its platforms, from a restore until an admin lets it."""

    since = models.DateTimeField()


class ClusterPackage(models.Model):
    """Hold what the cluster's workers last said of a package that a problem needs."""

    name = models.TextField(unique=True)
    is_installed = models.BooleanField()
    """Whether every worker has it."""
