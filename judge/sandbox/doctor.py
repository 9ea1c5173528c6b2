"""Try every level and every guard, and report what this machine gives."""

import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from judge.errors import JudgeError
from judge.language import Text
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.unavailable import LEVELS
from judge.sandbox.watch import MAX_PRINTED_BYTES, Breach, Limits

_ATTEMPTS = {
    "read": Text("reading a private file"),
    "public": Text("reading a file that every user may read"),
    "write": Text("writing a file"),
    "scratch": Text("writing outside a scratch folder"),
    "environment": Text("reading the judge's environment"),
    "socket": Text("opening a socket"),
    "process": Text("starting a process"),
    "signal": Text("signalling another process"),
}
_EXCESSES = [
    (Text("using too much time"), "sum(range(10**8))", Limits(20, 256), Breach.TIME),
    (Text("using too much memory"), "b'x' * 2**27", Limits(5000, 100), Breach.MEMORY),
    (
        Text("printing too much"),
        f"print('x' * {2 * MAX_PRINTED_BYTES})",
        Limits(5000, 256),
        Breach.PRINTED,
    ),
]


@dataclass(frozen=True)
class DoctorCheck:
    """Holds what one level stops on this machine, or the obstacle to having it."""

    level: str
    obstacle: Text | str | None = None
    stopped: list[tuple[Text, bool]] = field(default_factory=list)
    """Each misdeed that was tried, and whether it was stopped."""


def try_levels() -> list[DoctorCheck]:
    """Try each isolation level, and return one check for each, strongest first."""
    checks = []
    for level in LEVELS:
        try:
            with Sandbox(isolation=level) as sandbox:
                checks.append(DoctorCheck(level, stopped=_try_guards(sandbox)))
        except JudgeError as error:
            checks.append(DoctorCheck(level, obstacle=error.text))
    return checks


def _try_guards(sandbox: Sandbox) -> list[tuple[Text, bool]]:
    """Return each misdeed, and whether the sandbox stopped it."""
    with tempfile.TemporaryDirectory(prefix="judge-doctor-") as name:
        folder = Path(name)
        # Open to all, so that it is the sandbox that stops a write and not the folder's mode.
        folder.chmod(0o1777)
        secret = folder / "secret"
        public = folder / "public"
        for file, mode in ((secret, 0o600), (public, 0o644)):
            file.touch()
            file.chmod(mode)
        probes = "judge.sandbox.inside.confinement.probes"
        attempts = f"{probes}:attempts", str(secret), str(folder / "canary"), os.getpid()
        went_through = sandbox.run_probe(*attempts)
        try:
            with Sandbox(isolation=sandbox.level, files={}) as with_scratch:
                went_through["scratch"] = with_scratch.run_probe(*attempts)["write"]
        except JudgeError:
            # A problem that needs a scratch folder then gets a weaker level.
            went_through["scratch"] = True
        [went_through["public"]] = sandbox.run_probe(f"{probes}:readable", [[str(public)]])
    stopped = [(text, not went_through[name]) for name, text in _ATTEMPTS.items()]
    for text, step, limits, breach in _EXCESSES:
        run = sandbox.call("builtins:exec", (step, {}), limits)
        stopped.append((text, run.breach is breach))
    return stopped
