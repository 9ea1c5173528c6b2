"""Find the global names that a statement mentions."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(slots=True)
class Names:
    """Hold the global names that a statement mentions, by what it does with each."""

    binds: set[str] = field(default_factory=set)
    """Every name that it gives a value, or deletes."""
    defines: set[str] = field(default_factory=set)
    """What it binds to a function or a class of its own."""
    imports: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    """The names through which it sets an item or an attribute, or calls a method."""
    fills: set[str] = field(default_factory=set)
    """Those among them through which it sets an item or an attribute."""
    reads: dict[str, int] = field(default_factory=dict)
    """Each name that it reads as it runs, with the line."""
    calls: set[str] = field(default_factory=set)
    later_reads: dict[str, int] = field(default_factory=dict)
    """Each name that the functions which it defines read, with the line."""
    later_calls: set[str] = field(default_factory=set)
    later_binds: set[str] = field(default_factory=set)
    """The names that those functions declare `global`."""
    attributes: set[tuple[str, str]] = field(default_factory=set)
    """Each attribute, after the name that it is taken from."""
    stored: set[str] = field(default_factory=set)
    """The attributes that it sets."""
    later_stored: set[str] = field(default_factory=set)
    """The attributes that its functions set."""
    modules: set[str] = field(default_factory=set)
    """The dotted names that it may import."""

    def taken_from_modules(self, imported: set[str]) -> set[str]:
        """Return the names that may be another file's: `from tools import TABLE`, `tools.TABLE`."""
        taken = {attribute for owner, attribute in self.attributes if owner in imported}
        taken.update(module.rpartition(".")[2] for module in self.modules)
        return taken


def names_in(nodes: Iterable[ast.AST]) -> Names:
    """Return what the nodes of one scope mention."""
    found = Names()
    declared: set[str] = set()
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Load):
                found.reads[node.id] = node.lineno
            else:
                found.binds.add(node.id)
        elif isinstance(node, (*FUNCTIONS, ast.Lambda)):
            # Defaults and decorators run at once, and the body only later.
            waiting.append(node.args)
            if isinstance(node, ast.Lambda):
                inner = names_in([node.body])
            else:
                waiting += node.decorator_list
                inner = names_in(node.body)
            parts = ast.iter_child_nodes(node.args)
            inner.binds.update(each.arg for each in parts if isinstance(each, ast.arg))
            _merge_inner_scope(found, inner, found.later_reads, found.later_calls, inner.binds)
        elif isinstance(node, ast.ClassDef):
            waiting += (*node.bases, *node.keywords, *node.decorator_list)
            # A method does not see the names of its class's body, so those hide no global from it.
            _merge_inner_scope(found, names_in(node.body), found.reads, found.calls, set())
        elif isinstance(node, _COMPREHENSIONS):
            inner = names_in(ast.iter_child_nodes(node))
            _merge_inner_scope(found, inner, found.reads, found.calls, inner.binds)
        elif not isinstance(node, ast.Constant):
            _note(node, found, declared)
            waiting += ast.iter_child_nodes(node)
        if isinstance(node, DEFINITIONS):
            found.defines.add(node.name)
    found.binds = (found.binds | found.defines | found.imports) - declared
    found.later_binds |= declared
    return found


def _note(node: ast.AST, found: Names, declared: set[str]) -> None:
    """Add what one node mentions, apart from its children. `declared` gets its `global` names."""
    match node:
        case ast.Attribute(value, name, context):
            found.attributes.add((getattr(value, "id", ""), name))
            if not isinstance(context, ast.Load):
                found.stored.add(name)
                found.changes.add(_root(value))
                found.fills.add(_root(value))
        case ast.Call(ast.Name(name)):
            found.calls.add(name)
        case ast.Call(value):
            found.changes.add(_root(value))
        case ast.Subscript(value, _, ast.Store()) | ast.AugAssign(value):
            found.changes.add(_root(value))
            found.fills.add(_root(value))
        case ast.Assign([ast.Name(name)], ast.Lambda()):
            found.defines.add(name)
        case ast.Import(aliases):
            found.modules.update(alias.name for alias in aliases)
            found.imports.update(alias.asname or alias.name.partition(".")[0] for alias in aliases)
        case ast.ImportFrom(module, aliases):
            found.modules.update(f"{module or ''}.{alias.name}" for alias in aliases)
            found.imports.update(alias.asname or alias.name for alias in aliases)
        case ast.Global(names):
            declared.update(names)
            found.reads.update(dict.fromkeys(names, node.lineno))


def _merge_inner_scope(
    outer: Names, inner: Names, reads: dict[str, int], calls: set[str], local: set[str]
) -> None:
    """Add an inner scope's globals to the outer scope's.

    What the inner scope itself reads and calls goes into `reads` and `calls`. `local` has the
    names that it hides from the functions inside it.
    """
    reads.update((name, line) for name, line in inner.reads.items() if name not in inner.binds)
    calls |= inner.calls - inner.binds
    for name, line in inner.later_reads.items():
        if name not in local:
            outer.later_reads[name] = line
    outer.later_calls |= inner.later_calls - local
    outer.later_binds |= inner.later_binds
    outer.later_stored |= inner.stored | inner.later_stored
    outer.attributes |= inner.attributes
    outer.modules |= inner.modules


def _root(node: ast.expr) -> str:
    """Return the name at the start of `a.b[0].c`, or "" if it starts with something else."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", "")
