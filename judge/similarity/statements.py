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
    """Stands for a file, a class or a function, while its statements are followed."""

    def follow(self, body: Sequence[ast.stmt]) -> None:
        for index, node in enumerate(body):
            if isinstance(node, ast.If) and _jumps(node.body) != _jumps(node.orelse):
                # What follows a guard is the guard's other branch.
                rest = body[index + 1 :]
                yes, no = ([*each, *(() if _jumps(each) else rest)] for each in _branches(node))
                self._branch(self.term(node.test), yes, no)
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
                self.bind(
                    target, normal_forms.operation(name, self.term(target), self.term(value), at)
                )
            case ast.Return(returned):
                self.values[_RESULT] = self.term(returned)
            case ast.Raise(error):
                self.effects.append(Term("raise", [self.term(error)], at))
            case ast.Expr(value):
                self._action(value)
            case ast.If(test, yes, no):
                self._branch(self.term(test), yes, no)
            case ast.For(target, whole, body, after):
                self._loop(body, (target, self.term(whole)), None)
                self.follow(after)
            case ast.While(test, body, after):
                self._while(test, body)
                self.follow(after)
            case ast.Break():
                self.effects.append(Term("break"))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self.values[node.name] = term = normal_forms.unknown("own")
                term.body = _Definition(node, self)
            case ast.Import(aliases):
                for alias in aliases:
                    self._import(alias.asname or alias.name.partition(".")[0], alias.name)
            case ast.ImportFrom(_, aliases):
                for alias in aliases:
                    self._import(alias.asname or alias.name, alias.name)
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

    def _import(self, name: str, imported: str) -> None:
        last = imported.rpartition(".")[2]
        self.values[name] = Term(OWN_MODULE if last in self.names.modules else LIBRARY + last)

    def _action(self, node: ast.expr) -> None:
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
        self.effects += filter(None, [self.values.get(_RESULT)])
        self.values = self.values | outside

    def _branch(self, test: Term, yes: Sequence[ast.stmt], no: Sequence[ast.stmt]) -> None:
        if (truth := _truth(test)) is not None:
            self.follow(yes if truth else no)
            return
        before, effects = self.values, len(self.effects)
        self.values = dict(before)
        self.follow(yes)
        one, self.values = self.values, before
        self.follow(no)
        other = self.values
        for name, value in one.items():
            if value is not (second := other.setdefault(name, value)):
                other[name] = normal_forms.choice(test, value, second)
        if len(self.effects) > effects or (_RESULT in one and one[_RESULT] is other[_RESULT]):
            # Each part apart, since one `if` with several tests can also be written as several.
            test = test.parts[0] if test.label == "not" else test
            tests = test.parts if test.label == "and" else [test]
            self.effects += [x.parts[0] if x.label == "not" else x for x in tests]

    def _while(self, test: ast.expr, body: list[ast.stmt]) -> None:
        """Follow a `while`. One that only counts is the `for` that it stands for."""
        match test:
            case ast.Compare(ast.Name() as counter, [ast.Lt()], [end]) | ast.Compare(
                end, [ast.Gt()], [ast.Name() as counter]
            ) if len(rest := [x for x in body if not _counts(x, counter.id)]) < len(body):
                ends = [self.term(counter), self.term(end)]
                self._loop(
                    rest,
                    (counter, normal_forms.library_call("range", ends, self.place(test))),
                    None,
                )
            case _:
                self._loop(body, None, test)

    def _loop(
        self, body: list[ast.stmt], over: tuple[ast.expr, Term] | None, test: ast.expr | None
    ) -> None:
        effects, outside = len(self.effects), dict(self.values)
        carried = {
            name: Term("carried", [outside[name]])
            for name in _changed_in(body)
            if name in outside and not outside[name].label.startswith((LIBRARY, "own"))
        }
        self.values |= carried
        if over:
            self.bind(over[0], driver := normal_forms.item_of(over[1], self.place(over[0])))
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
    """Is the `Body` of a function or a class."""

    def __init__(self, node: _Defining, outer: Scope) -> None:
        self._node, self._outer, self._source = node, outer, outer.source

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
        calls = (x.func for x in ast.walk(self._node) if isinstance(x, ast.Call))
        return self._node.name in (getattr(x, "id", getattr(x, "attr", "")) for x in calls)

    def _result(self, inner: Scope) -> Term:
        inner.names.calling.append(self._node)
        try:
            inner.follow(self._node.body)
        finally:
            inner.names.calling.pop()
        shared = [x for each in self._node.body if isinstance(each, _SHARING) for x in each.names]
        inner.effects += filter(None, map(inner.values.get, shared))
        return inner.values.get(_RESULT) or Term("None")


def _branches(node: ast.If) -> tuple[list[ast.stmt], list[ast.stmt]]:
    return node.body, node.orelse


def _jumps(body: Sequence[ast.stmt]) -> bool:
    """Return whether the statements never run on to those after them."""
    last = body[-1] if body else None
    return isinstance(last, _JUMPS) or (
        isinstance(last, ast.If) and all(map(_jumps, _branches(last)))
    )


def _truth(test: Term) -> bool | None:
    """Return the outcome of a test that is made of constants, or else None."""
    if test.label == "not":
        return None if (truth := _truth(test.parts[0])) is None else not truth
    labels = [part.label for part in test.parts]
    if test.label in ("Eq", "Lt") and len(labels) == 2 and all(map(str.isdigit, labels)):
        first, second = map(int, labels)
        return first == second if test.label == "Eq" else first < second
    if test.label == "and" and "False" in labels:
        return False
    return {"True": True, "1": True, "False": False, "0": False, "None": False}.get(test.label)


def _counts(node: ast.stmt, name: str) -> bool:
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
