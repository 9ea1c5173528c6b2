"""Work out what happened in a child, from a trace that the child may have falsified."""

import re
from dataclasses import dataclass
from typing import Any

import msgspec

from judge.sandbox import wire
from judge.sandbox.watch import Breach, Trace

Frame = tuple[str, int, str]
"""File, line and function."""

_STACK = r"(?:Stack|(?:Current t|T)hread 0x\w+(?: \[.*\])?) \(most recent call first\):\r?\n"
_DUMP = re.compile(
    r"(?:(?:Fatal Python error|Windows fatal exception): .*\n\r?\n|Timeout \(.{,20}\)!\r?\n)?"
    rf"(?:\r?\n(?=Thread)|){_STACK}((?:  .*\n)*)(?:\r?\nExtension modules: .*\n)?"
)
_DUMPED_FRAME = re.compile(r'  File "(.*)", line (\d{1,9}) in ([^\r\n]*)')


class Raised(msgspec.Struct, frozen=True):
    types: tuple[str, ...]
    """The exception's class and all that it inherits from."""
    text: str
    frames: tuple[Frame, ...]
    out_of_memory: bool
    refused: str | None
    """The library whose refusal caused it."""
    missing: str | None
    """The global name that was not found, or after a dot, the attribute."""
    broken: int | None
    """The number of the statement that stands for code with a syntax error."""


@dataclass(frozen=True)
class Run:
    outcomes: tuple[Any, ...] = ()
    """A value or a `Raised` for each step that ended."""
    started: bool = False
    loaded: bool = False
    progress: tuple[Any, ...] = ()
    """What a trial load reported on its way."""
    forbidden: tuple[str, tuple[Frame, ...]] | None = None
    """The first forbidden thing that the submission used, and where."""
    forbidden_at: int = 0
    """The index of the step in which it did."""
    errors: tuple[int, str] | None = None
    """The first step that wrote to standard error, and what it wrote."""
    drew: bool = False
    """Whether anything drew a random number that came from the sandbox's seed."""
    finished: bool = False
    returned: Any = None
    breach: Breach | None = None
    exit_code: int = 0
    stack: tuple[Frame, ...] = ()
    """Where it was when it crashed or was stopped, outermost first, with escaped names."""
    prints: str = ""
    cpu_ms: float = 0.0
    asleep_ms: float = 0.0
    wall_ms: float = 0.0
    memory_mb: float = 0.0
    resident_mb: float = 0.0
    """What the process still held when the job ended."""
    alone: bool = True
    """Whether no submitted code had run in the process before."""
    fault: str | None = None
    """Set when the sandbox failed; nothing else is then meaningful."""

    @property
    def ended_well(self) -> bool:
        """Return whether the job reached its end within its limits."""
        return self.finished and not self.breach


def as_raised(plain: object) -> Raised:
    """Check a child's description of an exception. Raises `msgspec.ValidationError`."""
    raised = msgspec.convert(plain, Raised)
    if not raised.types:
        raise msgspec.ValidationError("an exception has a type")
    return raised


def read_run(trace: Trace, alone: bool) -> Run:
    found: dict[str, Any] = {"breach": trace.breach}
    outcomes: list[Any] = []
    progress = []
    try:
        for event, value in wire.events(trace.events):
            if event in ("value", "raised"):
                outcomes.append(as_raised(value) if event == "raised" else value)
            elif event == "forbidden":
                use = msgspec.convert(value, tuple[str, tuple[Frame, ...]])
                found = {"forbidden": use, "forbidden_at": len(outcomes)} | found
            elif event == "progress":
                progress.append(value)
            elif event == "errors":
                found.setdefault("errors", (len(outcomes), msgspec.convert(value, str)))
            elif event in ("started", "loaded", "drew"):
                found[event] = True
            else:
                found.update(finished=event == "returned", returned=value)
                claimed = {"too large": Breach.RETURNED, "out of memory": Breach.MEMORY}
                found["breach"] = trace.breach or claimed.get(event)
                break
    except wire.TooLarge:
        found["breach"] = trace.breach or Breach.RETURNED
    except (wire.Garbled, msgspec.ValidationError, UnicodeError):
        pass  # It stays unfinished, which is the submission's own runtime error.
    prints = trace.prints.decode(errors="replace")
    if "(most recent call first)" in prints:
        dumps = _DUMP.findall(prints)
        prints = _DUMP.sub("", prints)
        if dumps and not found.get("finished"):
            frames = _DUMPED_FRAME.findall(dumps[-1])
            found["stack"] = tuple((file, int(line), name) for file, line, name in frames[::-1])
    return Run(
        outcomes=tuple(outcomes),
        progress=tuple(progress),
        exit_code=trace.exit_code,
        prints=prints,
        cpu_ms=trace.cpu_ms,
        asleep_ms=trace.asleep_ms,
        resident_mb=trace.left.resident_bytes / 2**20 if trace.left else 0.0,
        wall_ms=trace.wall_ms,
        memory_mb=trace.memory_mb,
        alone=alone,
        **found,
    )
