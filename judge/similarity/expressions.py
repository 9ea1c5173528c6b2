"""Turn expressions into terms. A variable stands for what was assigned to it."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.similarity import normal_forms
from judge.similarity.normal_forms import Place, Term

LIBRARY = "library "
OWN_MODULE = "own module"

_MOST_CHANGES = 12
_MOST_VARIABLES = 500
"""For one scope. Each branch copies them, so with no bound it would take quadratic time."""


@dataclass
class Names:
    """Hold what all the files of one submission define."""

    modules: set[str]
    fields: set[str]
    methods: set[str]
    prints_count: bool
    """Whether what is printed is an answer, and not a trace."""
    shared: dict[str, Term] = field(default_factory=dict)
    """The top-level names, which one file can import from another."""
    members: list[tuple[str, Term]] = field(default_factory=list)
    """The members of the classes that are used."""
    calling: list[ast.AST] = field(default_factory=list)
    """The functions that are being followed, the outermost first."""
    lines_to_inline: int = 3000
    """A bound, since helpers that each call the next twice would take exponential time."""


class Expressions:
    """Hold the variables of a scope, and turn its expressions into terms."""

    def __init__(self, names: Names, source: int, outer: "Expressions | None" = None) -> None:
        self.names = names
        self.source = source
        """The index of the file or cell that is being followed."""
        self.outer = outer
        self.values: dict[str, Term] = {}
        self.effects: list[Term] = []
        """What the code does, apart from giving variables their values."""
        self.methods: dict[str, Term] = outer.methods if outer else {}
        """The members of the class that the code is in."""

    def place(self, node: ast.AST) -> Place:
        return self.source, getattr(node, "lineno", 0)

    def look_up(self, name: str) -> Term:
        """Return a variable's value. One that no scope has is another file's, or a library's."""
        scope: Expressions | None = self
        while scope and name not in scope.values:
            scope = scope.outer
        term = scope.values[name] if scope else Term(LIBRARY + name)
        if term.label.startswith(LIBRARY):
            return self.names.shared.get(term.label.removeprefix(LIBRARY), term)
        return term

    def term(self, node: ast.AST | None) -> Term:
        """Return the term for an expression's value."""
        if node is None:
            return Term("None")
        at = self.place(node)
        match node:
            case ast.Name(name):
                return self.look_up(name)
            case ast.Constant(value):
                return _constant(value)
            case ast.Call():
                return self._call(node)
            case ast.Attribute(owner, name):
                return self._attribute(self.term(owner), name, at)
            case ast.Subscript(whole, index):
                return normal_forms.subscript(self.term(whole), self.term(index), at)
            case ast.BinOp(left, operator, right):
                name = type(operator).__name__
                return normal_forms.operation(name, self.term(left), self.term(right), at)
            case ast.IfExp(test, yes, no):
                return normal_forms.choice(self.term(test), self.term(yes), self.term(no))
            case ast.NamedExpr(target, inner):
                result = self.term(inner)
                self.bind(target, result)
                return result
            case ast.Lambda():
                return self._lambda(node)
        return self._logic(node, at) or self._collection(node, at) or self._other(node, at)

    def _logic(self, node: ast.AST, at: Place) -> Term | None:
        """Return the term for a comparison or a logical operator, or None for any other node."""
        match node:
            case ast.Compare(left, operators, others):
                sides = [self.term(each) for each in (left, *others)]
                links = zip(operators, sides, sides[1:], strict=False)
                tests = [normal_forms.comparison(type(op).__name__, a, b, at) for op, a, b in links]
                return normal_forms.conjunction(tests, at)
            case ast.BoolOp(ast.And(), operands):
                return normal_forms.conjunction(map(self.term, operands), at)
            case ast.BoolOp(ast.Or(), operands):
                # `a or b` is `not (not a and not b)`.
                opposites = [normal_forms.negation(self.term(each)) for each in operands]
                return normal_forms.negation(normal_forms.conjunction(opposites, at))
            case ast.UnaryOp(ast.Not() | ast.Invert(), operand):
                return normal_forms.negation(self.term(operand))
        return None

    def _collection(self, node: ast.AST, at: Place) -> Term | None:
        """Return the term for a node that is made of items, or None for any other."""
        match node:
            case ast.Tuple(items) | ast.List(items):
                return Term("sequence", [self.term(each) for each in items], at)
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                return self._gather(loops, Term("sequence"), "append", [item], at)
            case ast.SetComp(item, loops):
                gathered = self._gather(loops, Term("sequence"), "append", [item], at)
                return Term("set", [gathered], at)
            case ast.DictComp(key, item, loops):
                return self._gather(loops, Term("dict"), "store", [key, item], at)
            case ast.Dict(_, items):
                return Term("dict", [self.term(each) for each in items], at)
            case ast.Slice(lower, upper, step):
                return Term("slice", [self.term(each) for each in (lower, upper, step)], at)
            case ast.JoinedStr(items):
                text = normal_forms.unknown("text")
                text.needs = [self.term(each) for each in items]
                return text
        return None

    def _lambda(self, node: ast.Lambda) -> Term:
        scope = Expressions(self.names, self.source, self)
        scope.bind_parameters(node.args)
        function = normal_forms.unknown("own")
        function.needs = [scope.term(node.body)]
        return function

    def _other(self, node: ast.AST, at: Place) -> Term:
        """Return the term for a node that has no normal form, by its kind and its parts."""
        if isinstance(node, ast.UnaryOp):
            return Term(type(node.op).__name__, [self.term(node.operand)], at)
        children = ast.iter_child_nodes(node)
        parts = [self.term(child) for child in children if isinstance(child, ast.expr)]
        result = Term(type(node).__name__, parts, at)
        if isinstance(node, ast.Yield | ast.YieldFrom):
            self.effects.append(result)
        return result

    def bind_parameters(self, arguments: ast.arguments) -> None:
        """Give each parameter a value of which nothing is known."""
        for each in ast.iter_child_nodes(arguments):
            if isinstance(each, ast.arg):
                self.values[each.arg] = normal_forms.unknown()

    def bind(self, target: ast.expr, value: Term) -> None:
        """Follow an assignment of the value to the target."""
        at = self.place(target)
        match target:
            case ast.Name(name) if name in self.values or len(self.values) < _MOST_VARIABLES:
                self.values[name] = value
            case ast.Tuple(items) | ast.List(items):
                for index, item in enumerate(items):
                    self.bind(item, normal_forms.subscript(value, Term(str(index)), at))
            case ast.Starred(inner):
                self.bind(inner, value)
            case ast.Attribute(owner):
                self.effects.append(Term("set field", [self.term(owner), value], at))
            case ast.Subscript(whole, key):
                self.change(whole, Term("store", [self.term(whole), self.term(key), value], at))

    def change(self, target: ast.expr, changed: Term) -> None:
        """Note that an object was changed in place."""
        before = self.term(target)
        # Go back through the earlier changes, to the term that made the object.
        made = before
        for _ in range(_MOST_CHANGES):
            if made.label in ("carried", "loop", "append", "store") and made.parts:
                made = made.parts[0]
        if isinstance(target, ast.Name) and target.id in self.values:
            self.values[target.id] = changed
            # A change to a list or dict of the function's own matters only if that is used.
            if made.label in ("sequence", "dict"):
                before.needs = [*before.needs, changed]
                return
        self.effects.append(changed)

    def _attribute(self, owner: Term, name: str, at: Place) -> Term:
        """Return the term for `owner.name`. A name that the student chose is not in its shape."""
        if owner.label == OWN_MODULE:
            return self.names.shared.get(name) or normal_forms.unknown()
        if owner.label.startswith(LIBRARY):
            return Term(LIBRARY + name)
        if name not in self.names.fields and name not in self.names.methods:
            label = "len" if name == "size" else name
            return Term(label, [owner], at)
        term = Term("field", [owner], at)
        term.identity = hash((term.identity, name))
        term.member = name
        return term

    def _method(self, owner: Term, name: str, at: Place) -> tuple[Term, list[Term]]:
        """Return the function that `owner.name(...)` calls, and what comes before its arguments."""
        if not owner.label.startswith((LIBRARY, OWN_MODULE)) and name not in self.names.methods:
            # `x.sum()` is taken as `sum(x)`.
            return Term(LIBRARY + name), [owner]
        if owner.label in ("value", "own") and name in self.methods:
            return self.methods[name], []
        return self._attribute(owner, name, at), []

    def _call(self, node: ast.Call) -> Term:
        at = self.place(node)
        receiver: list[Term] = []
        if isinstance(node.func, ast.Attribute):
            function, receiver = self._method(self.term(node.func.value), node.func.attr, at)
        else:
            function = self.term(node.func)
        name = function.label.removeprefix(LIBRARY)
        match node.args:
            case [ast.ListComp(item, loops) | ast.GeneratorExp(item, loops)] if name == "sum":
                return self._gather(loops, Term("0"), "Add", [item], at)
        given = [*receiver, *map(self.term, node.args)]
        keywords = sorted(node.keywords, key=lambda each: each.arg or "")
        named = {each.arg or "": self.term(each.value) for each in keywords}
        if function.body and (result := function.body.call(given, named, self.effects)):
            return result
        if function.label.startswith(LIBRARY) and name != "dict":
            given += [Term(f"{key}=", [value], at) for key, value in named.items()]
            return normal_forms.library_call(name, given, at)
        # A function and a method are alike, and the student chose the parameters' order.
        label = "dict" if name == "dict" else "call own"
        call = Term(label, [*given, *named.values()], at)
        call.identity = hash((call.identity, function.identity))
        call.needs = [function]
        return call

    def _gather(
        self,
        loops: Sequence[ast.comprehension],
        start: Term,
        step: str,
        items: list[ast.expr],
        at: Place,
    ) -> Term:
        """Return for a comprehension the term that the same loop, written out, would give."""
        if not loops:
            return Term(step, [start, *map(self.term, items)], at)
        outside = self.values
        item = normal_forms.item_of(self.term(loops[0].iter), self.place(loops[0].iter))
        self.values = dict(outside)
        self.bind(loops[0].target, item)
        before = Term("carried", [start])
        after = self._gather(loops[1:], before, step, items, at)
        if tests := [self.term(test) for test in loops[0].ifs]:
            after = normal_forms.choice(normal_forms.conjunction(tests, at), after, before)
        self.values = outside
        return loop_result(after, item)


def loop_result(last_turn: Term, driver: Term) -> Term:
    """Return a variable's value after a loop. `driver` is the loop's item, or its test."""
    result = Term("loop", [last_turn])
    result.needs = [driver]
    return result


def _constant(value: object) -> Term:
    """Return the term for a literal. All texts look alike, and 1.0 is 1."""
    if isinstance(value, str | bytes):
        text = Term("text")
        text.identity = hash(value)
        return text
    if isinstance(value, int | float) and not isinstance(value, bool):
        # An int may be too large to be written as a float.
        if abs(value) >= 1e300:
            return Term("huge")
        return Term(f"{value:g}")
    return Term(str(value))
