"""Say whether the machines that grade have the packages that a problem needs."""

from collections.abc import Iterable
from http import HTTPStatus

from django.conf import settings

from judge.language import Text
from judge.problem.packages import install_command, not_installed
from judge.web.models import ClusterPackage, ProblemVersion
from judge.web.refusal import Refusal


def obstacles(versions: Iterable[ProblemVersion]) -> dict[int, Text]:
    """Return, by a version's id, why it cannot be graded and what to install."""
    on_cluster = {}
    if settings.CLUSTER:
        on_cluster = dict(ClusterPackage.objects.values_list("name", "is_installed"))
    found = {}
    for version in versions:
        if settings.CLUSTER:
            text = _on_the_cluster(version, on_cluster)
        else:
            text = _on_this_machine(version)
        if text:
            found[version.pk] = text
    return found


def obstacle(version: ProblemVersion) -> Text | None:
    """Return why the version cannot be graded, or None if it can."""
    return obstacles([version]).get(version.pk)


def require_gradable(version: ProblemVersion) -> None:
    if text := obstacle(version):
        raise Refusal(text, HTTPStatus.CONFLICT)


def _on_this_machine(version: ProblemVersion) -> Text | None:
    missing = not_installed(version.packages or ())
    if not missing:
        return None
    return Text(
        '"{name}" cannot be graded here until the operator runs "{command}" beside the judge.',
        name=version.name,
        command=install_command(missing),
    )


def _on_the_cluster(version: ProblemVersion, is_installed: dict[str, bool]) -> Text | None:
    missing = [name for name in version.packages or () if not is_installed.get(name)]
    if not missing:
        return None
    if all(name in is_installed for name in missing):
        return Text(
            '"{name}" cannot be graded here until the operator runs "{command}" on every worker '
            "of the cluster.",
            name=version.name,
            command=install_command(missing),
        )
    return Text(
        '"{name}" needs {packages}, and no worker of the cluster has yet said that it has them. '
        "Try again once the workers are running.",
        name=version.name,
        packages=", ".join(missing),
    )
