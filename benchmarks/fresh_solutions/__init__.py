"""Solutions to decision-tree, model-written and model-labelled without sight of its samples.

Each NAME.txt is correct. NAME.yaml gives it faults by replacing text, in the order of that file.
The `usual` faults are those of usual_faults.yaml, and can be combined. The `unusual` ones stand
alone. names.yaml lists the names that truly describe each fault.
"""

import random
from collections.abc import Collection
from pathlib import Path

import msgspec

HALVES = ("tuning", "held_out")
_HOME = Path(__file__).parent

Edits = dict[str, dict[str, str]]


class UsualFault(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    weight: int
    forms: list[str] = []
    not_with: list[str] = []
    stops_fit: bool = False


USUAL = msgspec.yaml.decode((_HOME / "usual_faults.yaml").read_bytes(), type=dict[str, UsualFault])
RIGHT_NAMES = msgspec.yaml.decode((_HOME / "names.yaml").read_bytes(), type=dict[str, set[str]])


class Base(msgspec.Struct, frozen=True):
    """Holds a correct solution, and the edit for each fault by its label."""

    name: str
    correct: str
    usual: Edits
    unusual: Edits

    def label_of(self, fault: str) -> str:
        """Return the label of the form that a usual fault takes in this solution."""
        (label,) = self.usual.keys() & (USUAL[fault].forms or [fault])
        return label

    def source_with(self, labels: Collection[str]) -> str:
        source = self.correct
        for label, edit in (self.usual | self.unusual).items():
            for old, new in edit.items() if label in labels else ():
                if old not in source:
                    raise ValueError(f"{self.name}, {sorted(labels)}: no {old!r} to replace")
                source = source.replace(old, new)
        return source


Solution = tuple[Base, frozenset[str]]


def bases(half: str) -> list[Base]:
    return [
        Base(
            path.stem,
            path.read_text("utf-8"),
            **msgspec.yaml.decode(path.with_suffix(".yaml").read_bytes()),
        )
        for path in sorted((_HOME / half).glob("*.txt"))
    ]


def can_combine(one: str, other: str) -> bool:
    """Return whether two usual faults differ and neither rules the other out."""
    return one != other and one not in USUAL[other].not_with and other not in USUAL[one].not_with


def draw_sets(among: list[Base], count: int, *, fit_stopped: bool = False) -> list[Solution]:
    """Return solutions with three to six usual faults, the same ones every time.

    A fault that stops `fit` leaves the others no way to show. It is in every set if `fit_stopped`,
    and otherwise in none.
    """
    rng = random.Random(" ".join([str(fit_stopped), *(base.name for base in among)]))
    stoppers = [fault for fault in USUAL if USUAL[fault].stops_fit]
    drawn = []
    for index in range(count):
        base, size = among[index % len(among)], rng.randint(3, 6)
        faults = [rng.choice(stoppers)] if fit_stopped else []
        while len(faults) < size:
            free = [
                fault
                for fault in USUAL
                if fault not in stoppers and all(can_combine(fault, other) for other in faults)
            ]
            faults += rng.choices(free, [USUAL[fault].weight for fault in free])
        drawn.append((base, frozenset(map(base.label_of, faults))))
    return drawn
