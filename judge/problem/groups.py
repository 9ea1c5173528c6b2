"""Read the groups of problem.yaml: their points, titles and rules."""

import builtins
import contextlib
import operator
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

from judge.language import Wording
from judge.problem.faults import Fault, Faults, suggestion
from judge.problem.keys import GROUP_KEYS, POINTS, group_name, needs_format, read_keys
from judge.problem.model import Group
from judge.problem.yamltree import Node

_SHORT_NAMES = {"np": "numpy", "pd": "pandas", "plt": "matplotlib.pyplot", "loop": "loops"}


def read_groups(
    node: Node, head: Path, faults: Faults, version: int, imports: Collection[str]
) -> dict[str, Group]:
    """Return the groups by name, and add a fault for each rule that cannot hold."""
    groups: dict[str, Group] = {}
    required: dict[str, list[Node]] = {}
    for label, value in (node.pairs or {}).values():
        with faults.of(head):
            name = group_name(label)
            keys = _group_keys(label, value, head, faults, version)
            for each in keys.get("forbid", ()):
                with faults.of(head):
                    _check_forbidden(each, imports)
            required[name] = keys.get("requires", [])
            groups[name] = group = _group(name, keys, label.line)
            if group.is_manual and (group.requires or group.forbid):
                cure = 'Remove its "requires" and "forbid".'
                raise Fault(label.line, f'a person marks "{name}", so it has no rules. {cure}')
    for name, nodes in required.items():
        for each in nodes:
            with faults.of(head):
                _check_required(name, each, groups)
    if any(required.values()):
        with faults.of(head):
            _check_no_circle(groups)
    return groups


def _group_keys(label: Node, value: Node, head: Path, faults: Faults, version: int) -> Any:
    """Return a group's valid keys. A group that is only a number has just its points."""
    with faults.of(head):
        if value.pairs is None:
            return {"points": POINTS.read(value, str(label.text))}
        if version < 2:
            raise Fault(label.line, f'the keys of the group "{label.text}" {needs_format(2)}')
        return read_keys(value, GROUP_KEYS, "a group", head, faults)
    return {}


def _group(name: str, keys: dict[str, Any], line: int) -> Group:
    return Group(
        title=keys.get("title", Wording(name, name)),
        points=keys.get("points", 0.0),
        requires=tuple(each.text for each in keys.get("requires", ())),
        forbid=tuple(each.text for each in keys.get("forbid", ())),
        is_manual=keys.get("manual", False),
        line=line,
    )


def _check_no_circle(groups: dict[str, Group]) -> None:
    import graphlib

    try:
        graphlib.TopologicalSorter({name: each.requires for name, each in groups.items()}).prepare()
    except graphlib.CycleError as error:
        names = error.args[1]
        circle = " requires ".join(f'"{name}"' for name in reversed(names))
        raise Fault(groups[names[0]].line, f"{circle}. Remove one of these.") from None


def _check_required(name: str, node: Node, groups: dict[str, Group]) -> None:
    other = str(node.text)
    if other not in groups:
        raise Fault(node.line, f'there is no group "{other}". {suggestion(other, groups)}')
    if groups[other].is_manual:
        cure = "Require only groups that have cases."
        raise Fault(node.line, f'"{name}" requires "{other}", which a person marks. {cure}')


def _check_forbidden(node: Node, imports: Collection[str]) -> None:
    """Raise `Fault` unless the name is `loops`, a built-in, or in a module that may be used."""
    name = str(node.text)
    top = name.partition(".")[0]
    if not all(map(str.isidentifier, name.split("."))):
        raise Fault(
            node.line, f'"{name}" is no name. Write loops, or one such as numpy.linalg.inv.'
        )
    if name == "loops" or top in {"numpy", *imports} or top in sys.stdlib_module_names:
        return
    with contextlib.suppress(AttributeError):
        if callable(operator.attrgetter(name)(builtins)):
            return
    if name != top and hasattr(builtins, top):
        cure = f'"{top}" has no such method.'
    elif top in _SHORT_NAMES:
        cure = f'Did you mean "{_SHORT_NAMES[top]}{name.removeprefix(top)}"?'
    else:
        cure = (
            'Write loops, or a full name from "imports". '
            "What is not listed there is refused anyway."
        )
    raise Fault(node.line, f'"{name}" cannot be forbidden. {cure}')
