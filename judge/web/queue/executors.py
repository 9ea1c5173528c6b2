"""Keep a warm executor for each of the problems that are in use, here or on a cluster."""

from collections.abc import Collection
from contextlib import ExitStack, suppress
from typing import NamedTuple

from django.conf import settings

from judge.classroom.executor import Executor, Task, local_executor
from judge.log import logger
from judge.problem import Problem
from judge.problem.locate import BUNDLED, load_problem
from judge.sandbox.sandbox import cores
from judge.web.models import ProblemVersion
from judge.web.problems import load_version

MOST_WARM = 8
ROOM_FOR_SLOW_JOBS = 3
"""How many times the usual number of jobs may run, when the others are slow ones."""


class Warm(NamedTuple):
    problem: Problem
    executor: Executor
    stack: ExitStack


def open_executor(problem: Problem) -> Warm:
    task, stack = Task(problem, "en", settings.ISOLATION, [settings.DATA]), ExitStack()
    if settings.CLUSTER:
        from judge.classroom.cluster import cluster_executor

        opening = cluster_executor(task, settings.CLUSTER, None)
    else:
        opening = local_executor(task, ROOM_FOR_SLOW_JOBS * cores(), logger.warning, cores())
    return Warm(problem, stack.enter_context(opening), stack)


def open_probe() -> Warm:
    """Open an executor for a problem that is known to be sound, so that a failure is the site's."""
    return open_executor(load_problem(BUNDLED / "impurity"))


class Executors:
    def __init__(self) -> None:
        self._warm: dict[int, Warm] = {}
        self._probe: Warm | None = None

    def slots(self) -> int:
        """Return how many jobs can be graded at full speed. Raise if the cluster is away."""
        if not settings.CLUSTER:
            return cores()
        self._probe = self._probe or open_probe()
        return self._probe.executor.threads()

    def get(self, version: ProblemVersion, in_use: Collection[int]) -> Warm:
        warm = self._warm.pop(version.pk, None) or open_executor(load_version(version))
        for idle in [pk for pk in self._warm if pk not in in_use]:
            if len(self._warm) >= MOST_WARM:
                self._warm.pop(idle).stack.close()
        self._warm[version.pk] = warm
        return warm

    def close(self) -> None:
        for warm in filter(None, [*self._warm.values(), self._probe]):
            with suppress(Exception):
                warm.stack.close()
        self._warm, self._probe = {}, None
