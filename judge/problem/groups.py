"""Reads the groups of problem.yaml: their points, titles and rules."""

import builtins
import contextlib
import graphlib
import operator
import sys
from collections.abc import Collection
from pathlib import Path

from judge.language import Wording
from judge.problem.faults import Fault, Faults, suggestion
from judge.problem.keys import GROUP_KEYS, POINTS, group_name, needs_format, read_keys
from judge.problem.model import Group
from judge.problem.yamltree import Node


def read_groups(
    node: Node, head: Path, faults: Faults, version: int, imports: Collection[str]
) -> dict[str, Group]:
    groups: dict[str, Group] = {}
    required: dict[str, list[Node]] = {}
    for label, value in (node.pairs or {}).values():
        with faults.of(head):
            name = group_name(label)
            keys = {}
            with faults.of(head):
                if value.pairs is None:
                    keys = {"points": POINTS.read(value, name)}
                elif version < 2:
                    raise Fault(label.line, f'the keys of the group "{name}" {needs_format(2)}')
                else:
                    keys = read_keys(value, GROUP_KEYS, "a group", head, faults)
            for each in keys.get("forbid", ()):
                with faults.of(head):
                    _check_forbidden(each, imports)
            required[name] = keys.get("requires", [])
            groups[name] = group = Group(
                title=keys.get("title", Wording(name, name)),
                points=keys.get("points", 0.0),
                requires=tuple(each.text for each in keys.get("requires", ())),
                forbid=tuple(each.text for each in keys.get("forbid", ())),
                is_manual=keys.get("manual", False),
                line=label.line,
            )
            if group.is_manual and (group.requires or group.forbid):
                cure = 'Remove its "requires" and "forbid".'
                raise Fault(label.line, f'a person marks "{name}", so it has no rules. {cure}')
    for name, nodes in required.items():
        for each in nodes:
            with faults.of(head):
                _check_required(name, each, groups)
    try:
        graphlib.TopologicalSorter({name: each.requires for name, each in groups.items()}).prepare()
    except graphlib.CycleError as error:
        circle = " requires ".join(f'"{name}"' for name in reversed(error.args[1]))
        faults.add(head, groups[error.args[1][0]].line, f"{circle}. Remove one of these.")
    return groups


def _check_required(name: str, node: Node, groups: dict[str, Group]) -> None:
    other = str(node.text)
    if other not in groups:
        raise Fault(node.line, f'there is no group "{other}". {suggestion(other, groups)}')
    if groups[other].is_manual:
        cure = "Require only groups that have cases."
        raise Fault(node.line, f'"{name}" requires "{other}", which a person marks. {cure}')


def _check_forbidden(node: Node, imports: Collection[str]) -> None:
    name = str(node.text)
    top, allowed = name.partition(".")[0], {"numpy", *imports}
    if not all(map(str.isidentifier, name.split("."))):
        raise Fault(
            node.line, f'"{name}" is no name. Write loops, or one such as numpy.linalg.inv.'
        )
    if name == "loops" or top in allowed or top in sys.stdlib_module_names:
        return
    with contextlib.suppress(AttributeError):
        if callable(operator.attrgetter(name)(builtins)):
            return
    short = {"np": "numpy", "pd": "pandas", "plt": "matplotlib.pyplot", "loop": "loops"}
    cure = 'Write loops, or a full name from "imports". What is not listed there is refused anyway.'
    cure = f'Did you mean "{short[top]}{name[len(top) :]}"?' if top in short else cure
    if name != top and hasattr(builtins, top):
        cure = f'"{top}" has no such method.'
    raise Fault(node.line, f'"{name}" cannot be forbidden. {cure}')
