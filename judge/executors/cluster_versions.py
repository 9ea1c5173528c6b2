"""Tell whether a cluster's machines have this one's versions of Python, Dask and the judge."""

import asyncio
import pkgutil
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any

from judge import __version__
from judge.errors import JudgeError
from judge.language import Text

_JUDGE, _JUDGE_VERSION = "scratch-judge", "judge:__version__"
_ANSWER_SECONDS = 2

_Versions = dict[str, dict[str, str]]


def version_mismatch(machine: Text, package: str, theirs: str, ours: str) -> JudgeError:
    return JudgeError(
        Text(
            "Version mismatch: {machine} has {package} {theirs}, and this machine has {ours}. "
            "Install the same on all.",
            machine=machine,
            package=package,
            theirs=theirs,
            ours=ours,
        )
    )


def first_mismatch(client: Any) -> JudgeError | None:
    """Return the first difference. Dask's own errors are left to the caller."""
    return next(_mismatches(client), None)


def scheduler_mismatch(address: str) -> JudgeError | None:
    """Return how a scheduler differs that no client could join, if it answers at all."""
    distributed: Any = import_module("distributed")

    async def ask() -> _Versions:
        security = distributed.Security().get_connection_args("client")
        async with distributed.rpc(address, connection_args=security) as scheduler:
            found: _Versions = await scheduler.versions()
            return found

    with suppress(Exception):
        theirs = asyncio.run(asyncio.wait_for(ask(), _ANSWER_SECONDS))
        return next(_differences(_scheduler(), theirs, distributed.versions.get_versions()), None)
    return None


def _mismatches(client: Any) -> Iterator[JudgeError]:
    """Yield the differences in Python and Dask, and then those in the judge."""
    found = client.get_versions()
    yield from _differences(_scheduler(), found["scheduler"], found["client"])
    for address, versions in found["workers"].items():
        yield from _differences(_worker(address), versions, found["client"])
    # Only now can a function be sent. The scheduler needs the judge too, to unpack the tasks.
    try:
        on_scheduler = client.run_on_scheduler(pkgutil.resolve_name, _JUDGE_VERSION)
    except (ImportError, AttributeError) as error:
        on_scheduler = error
    answers = client.run(pkgutil.resolve_name, _JUDGE_VERSION, on_error="return")
    workers = [(_worker(address), answer) for address, answer in answers.items()]
    for machine, answer in [(_scheduler(), on_scheduler), *workers]:
        if isinstance(answer, ImportError | AttributeError):
            yield JudgeError(
                Text(
                    "Version mismatch: {machine} has no scratch-judge, and this machine has "
                    "{ours}. Install the same on all.",
                    machine=machine,
                    ours=__version__,
                )
            )
        elif isinstance(answer, str) and answer != __version__:
            yield version_mismatch(machine, _JUDGE, answer, __version__)


def _scheduler() -> Text:
    return Text("the scheduler")


def _worker(address: str) -> Text:
    return Text("the worker at {address}", address=address)


def _differences(machine: Text, theirs: _Versions, ours: _Versions) -> Iterator[JudgeError]:
    for package, version in _needed(ours).items():
        if (other := _needed(theirs)[package]) != version:
            yield version_mismatch(machine, package, other, version)


def _needed(versions: _Versions) -> dict[str, str]:
    """Return the versions that must be the same on every machine."""
    packages = versions["packages"]
    # Python's patch releases work together.
    python = ".".join(packages["python"].split(".")[:2])
    return {"Python": python, "dask": packages["dask"], "distributed": packages["distributed"]}
