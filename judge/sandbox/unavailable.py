"""Explain why an isolation level is not available, and how to get it."""

from judge.errors import JudgeError
from judge.language import Text

LEVELS = ("landlock", "user", "none")
"""The isolation levels, strongest first."""

_KNOWN = {
    "not-linux": Text("it needs Linux."),
    "not-root": Text("it needs root."),
    "no-landlock": Text(
        "the kernel has no Landlock. Use Linux 5.13 or later, with landlock in its lsm= list."
    ),
    "no-broker": Text(
        "a scratch folder needs seccomp's user notifications (Linux 5.9 or later), "
        "and a temporary folder that the sandbox can reach."
    ),
    "no-libseccomp": Text(
        "libseccomp is missing. Install it (apt install libseccomp2, or dnf install libseccomp)."
    ),
}


def explain(obstacle: str) -> Text | str:
    """Return the words for an obstacle. One that is not known here is the system's own error."""
    return _KNOWN.get(obstacle, obstacle)


def warning_for(level: str, obstacles: dict[str, str]) -> Text | None:
    """Return a warning if the default level is weaker than this kind of machine could give."""
    obstacle = obstacles.get("landlock", "not-linux")
    if obstacle == "not-linux" or (level == "user" and obstacle == "no-landlock"):
        return None
    return Text('Isolation is only "{level}": {cause}', level=level, cause=explain(obstacle))


def missing_package(name: str) -> JudgeError:
    return JudgeError(
        Text('The problem needs the package "{name}". Install it beside the judge.', name=name)
    )
