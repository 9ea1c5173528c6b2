"""Follow values through statements, so that their order and their temporaries do not matter."""

import ast
import functools
from collections.abc import Iterator, Mapping, Sequence

from judge.similarity import normal_forms
from judge.similarity.expressions import LIBRARY, OWN_MODULE, Expressions, loop_result
from judge.similarity.normal_forms import Term

_RESULT = "return"
"""The variable that holds what a function returns. No student can use this name."""
_JUMPS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_DEEPEST_CALL = 5
_Defining = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_SHARING = (ast.Global, ast.Nonlocal)
_TRACES = {"print", "display", "debug", "info", "warning", "warn"}


class Scope(Expressions):
    """Stand for a file, a class or a function, while its statements are followed."""

    def follow(self, body: Sequence[ast.stmt]) -> None:
        """Follow statements in order, and note the values and effects that they give."""
        for index, node in enumerate(body):
            if isinstance(node, ast.If) and _jumps(node.body) != _jumps(node.orelse):
                # What follows a guard is the guard's other branch.
                rest = body[index + 1 :]
                if _jumps(node.body):
                    self._branch(self.term(node.test), node.body, [*node.orelse, *rest])
                else:
                    self._branch(self.term(node.test), [*node.body, *rest], node.orelse)
                return
            self._statement(node)
            if isinstance(node, _JUMPS):
                return

    def _statement(self, node: ast.stmt) -> None:
        at = self.place(node)
        match node:
            case ast.Assign(targets, value):
                result = self.term(value)
                for target in targets:
                    self.bind(target, result)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self.bind(target, self.term(value))
            case ast.AugAssign(target, operator, value):
                name = type(operator).__name__
                result = normal_forms.operation(name, self.term(target), self.term(value), at)
                self.bind(target, result)
            case ast.Return(returned):
                self.values[_RESULT] = self.term(returned)
            case ast.Raise(error):
                self.effects.append(Term("raise", [self.term(error)], at))
            case ast.Expr(value):
                self._action(value)
            case ast.Break():
                self.effects.append(Term("break"))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                term = normal_forms.unknown("own")
                term.body = _Definition(node, self)
                self.values[node.name] = term
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case _:
                self._compound(node)

    def _compound(self, node: ast.stmt) -> None:
        """Follow a statement that has blocks of its own."""
        match node:
            case ast.If(test, yes, no):
                self._branch(self.term(test), yes, no)
            case ast.For(target, whole, body, after):
                self._loop(body, over=(target, self.term(whole)))
                self.follow(after)
            case ast.While(test, body, after):
                self._while(test, body)
                self.follow(after)
            case ast.With(items, body):
                for item in items:
                    self.bind(item.optional_vars or ast.Name("_"), self.term(item.context_expr))
                self.follow(body)
            case ast.Try(body, handlers, otherwise, last):
                self.follow([*body, *otherwise])
                for handler in handlers:
                    self._aside(handler.body)
                self.follow(last)
            case ast.Match(subject, cases):
                self.effects.append(self.term(subject))
                for case in cases:
                    self._branch(normal_forms.unknown(), case.body, [])

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name = alias.asname or alias.name.partition(".")[0]
            imported = alias.name.rpartition(".")[2]
            if imported in self.names.modules:
                self.values[name] = Term(OWN_MODULE)
            else:
                self.values[name] = Term(LIBRARY + imported)

    def _action(self, node: ast.expr) -> None:
        """Follow an expression that stands alone. A method's call changes the object it is on."""
        result = self.term(node)
        if not isinstance(node, ast.Call) or (
            result.label in _TRACES and not self.names.prints_count
        ):
            return
        if isinstance(node.func, ast.Attribute) and node.func.attr not in self.names.methods:
            owner = self.term(node.func.value)
            if not owner.label.startswith((LIBRARY, OWN_MODULE)):
                self.change(node.func.value, result)
                return
        self.effects.append(result)

    def _aside(self, body: Sequence[ast.stmt]) -> None:
        """Follow statements that seldom run, such as an error's handler."""
        outside = self.values
        self.values = dict(outside)
        self.follow(body)
        if _RESULT in self.values:
            self.effects.append(self.values[_RESULT])
        self.values = self.values | outside

    def _branch(self, test: Term, yes: Sequence[ast.stmt], no: Sequence[ast.stmt]) -> None:
        """Follow both blocks of an `if`. A variable on which they differ becomes a choice."""
        truth = _truth(test)
        if truth is not None:
            self.follow(yes if truth else no)
            return
        before = self.values
        effects = len(self.effects)
        self.values = dict(before)
        self.follow(yes)
        after_yes = self.values
        self.values = before
        self.follow(no)
        for name, if_yes in after_yes.items():
            if_no = self.values.setdefault(name, if_yes)
            if if_yes is not if_no:
                self.values[name] = normal_forms.choice(test, if_yes, if_no)
        returns_without_choice = _RESULT in after_yes and after_yes[_RESULT] is self.values[_RESULT]
        if len(self.effects) > effects or returns_without_choice:
            # Each part apart, since one `if` with several tests can also be written as several.
            self.effects += _parts_of_test(test)

    def _while(self, test: ast.expr, body: list[ast.stmt]) -> None:
        """Follow a `while`. One that only counts is the `for` that it stands for."""
        match test:
            case ast.Compare(ast.Name() as counter, [ast.Lt()], [end]) | ast.Compare(
                end, [ast.Gt()], [ast.Name() as counter]
            ):
                rest = [node for node in body if not _counts(node, counter.id)]
                if len(rest) < len(body):
                    ends = [self.term(counter), self.term(end)]
                    numbers = normal_forms.library_call("range", ends, self.place(test))
                    self._loop(rest, over=(counter, numbers))
                    return
        self._loop(body, test=test)

    def _loop(
        self,
        body: list[ast.stmt],
        over: tuple[ast.expr, Term] | None = None,
        test: ast.expr | None = None,
    ) -> None:
        """Follow one turn of a loop. A `for` gives its target and its term as `over`."""
        effects = len(self.effects)
        outside = dict(self.values)
        # A variable that the body changes comes into a turn with the value of the turn before.
        carried = {
            name: Term("carried", [outside[name]])
            for name in _changed_in(body)
            if name in outside and not outside[name].label.startswith((LIBRARY, "own"))
        }
        self.values |= carried
        if over:
            target, whole = over
            driver = normal_forms.item_of(whole, self.place(target))
            self.bind(target, driver)
        else:
            driver = self.term(test)
        first = dict(self.values)
        self.follow(body)
        for name, value in self.values.items():
            if value is not first.get(name):
                self.values[name] = loop_result(value, driver)
                if name in carried:
                    carried[name].needs = [*carried[name].needs, value]
        if _RESULT in self.values and self.values[_RESULT] is not first.get(_RESULT):
            self.effects.append(self.values.pop(_RESULT))
        if len(self.effects) > effects:
            self.effects.append(driver)


class _Definition:
    """Serve as the `Body` of a function or a class."""

    def __init__(self, node: _Defining, outer: Scope) -> None:
        self._node = node
        self._outer = outer
        # The outer scope's own `source` moves on with each cell.
        self._source = outer.source

    def terms(self) -> list[Term]:
        inner = Scope(self._outer.names, self._source, self._outer)
        if isinstance(self._node, ast.ClassDef):
            inner.methods = {}
            inner.follow(self._node.body)
            inner.methods |= inner.values
            inner.names.members += inner.values.items()
            inner.values = {}
            return [self._outer.term(base) for base in self._node.bases]
        inner.bind_parameters(self._node.args)
        return [self._result(inner), *inner.effects]

    def call(
        self, given: Sequence[Term], named: Mapping[str, Term], effects: list[Term]
    ) -> Term | None:
        """Put a helper in its call's place, so that moving code to one changes nothing."""
        node, names = self._node, self._outer.names
        if (
            isinstance(node, ast.ClassDef)
            or not 0 < len(names.calling) <= _DEEPEST_CALL
            or node in names.calling
            or names.lines_to_inline < 0
            or self._calls_itself
        ):
            return None
        names.lines_to_inline -= (node.end_lineno or 0) - node.lineno + 1
        inner = Scope(names, self._source, self._outer)
        inner.bind_parameters(node.args)
        parameters = [each.arg for each in node.args.args if each.arg not in ("self", "cls")]
        for name, default in zip(parameters[::-1], node.args.defaults[::-1], strict=False):
            inner.values[name] = inner.term(default)
        inner.values |= {**dict(zip(parameters, given, strict=False)), **named}
        result = self._result(inner)
        effects += inner.effects
        return result

    @functools.cached_property
    def _calls_itself(self) -> bool:
        for node in ast.walk(self._node):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name == self._node.name:
                    return True
        return False

    def _result(self, inner: Scope) -> Term:
        """Follow the function's body in its scope, and return what it returns."""
        inner.names.calling.append(self._node)
        try:
            inner.follow(self._node.body)
        finally:
            inner.names.calling.pop()
        # What it gives a `global` or `nonlocal` name outlives the call.
        for node in self._node.body:
            if isinstance(node, _SHARING):
                inner.effects += [inner.values[name] for name in node.names if name in inner.values]
        return inner.values.get(_RESULT) or Term("None")


def _parts_of_test(test: Term) -> list[Term]:
    """Return the tests that a test joins with `and` or `or`, without their negations."""
    test = _without_not(test)
    if test.label != "and":
        return [_without_not(test)]
    return [_without_not(part) for part in test.parts]


def _without_not(test: Term) -> Term:
    return test.parts[0] if test.label == "not" else test


def _jumps(body: Sequence[ast.stmt]) -> bool:
    """Return whether the statements never run on to those after them."""
    if not body:
        return False
    last = body[-1]
    if isinstance(last, ast.If):
        return _jumps(last.body) and _jumps(last.orelse)
    return isinstance(last, _JUMPS)


def _truth(test: Term) -> bool | None:
    """Return the outcome of a test that is made of constants, or else None."""
    if test.label == "not":
        truth = _truth(test.parts[0])
        if truth is None:
            return None
        return not truth
    labels = [part.label for part in test.parts]
    if test.label in ("Eq", "Lt") and len(labels) == 2 and all(map(str.isdigit, labels)):
        first, second = map(int, labels)
        if test.label == "Eq":
            return first == second
        return first < second
    if test.label == "and" and "False" in labels:
        return False
    return {"True": True, "1": True, "False": False, "0": False, "None": False}.get(test.label)


def _counts(node: ast.stmt, name: str) -> bool:
    """Return whether the statement adds one to the variable."""
    steps = (f"{name} += 1", f"{name} = {name} + 1", f"{name} = 1 + {name}")
    return isinstance(node, ast.Assign | ast.AugAssign) and ast.unparse(node) in steps


def _changed_in(body: Sequence[ast.AST]) -> Iterator[str]:
    """Yield the variables that the statements assign to, or change in place."""
    for node in body:
        match node:
            case ast.Name(name) | ast.Subscript(ast.Name(name)):
                yield name
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))) if name != "self":
                yield name
            case ast.Assign(inner) | ast.Tuple(inner) | ast.List(inner):
                yield from _changed_in(inner)
            case ast.AugAssign(target) | ast.AnnAssign(target):
                yield from _changed_in([target])
            case _:
                for block in ("body", "orelse", "handlers", "finalbody", "cases"):
                    yield from _changed_in(getattr(node, block, ()))
