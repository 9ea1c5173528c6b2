"""Watch the values that a test compares, to tell them when it fails."""

import ast as _ast
import builtins as _builtins
import contextlib as _contextlib
import io as _io
import sys as _sys
import types as _types
from typing import Any as _Any

_LABEL = "<test>"
_compared: list[tuple[str, object, str]] = []
"""Each value that the latest assertion compared, between its code and what it had to equal."""


@_contextlib.contextmanager
def _explaining() -> _Any:
    """Add the compared values to the message of a test's own failed assertion."""
    vars(_builtins).update(__asserting__=_asserting, __operand__=_operand)
    _compared.clear()
    try:
        yield
    except AssertionError as error:
        link = error.__traceback__
        while link and link.tb_next:
            link = link.tb_next
        if link and link.tb_frame.f_code.co_filename == _LABEL and _compared:
            values = ", and ".join(_told(*each) for each in _compared)
            error.args = (f"{values}. {error}".strip(),)
        raise


def _told(code: str, value: object, expected: str) -> str:
    """Return the words for one value that was compared."""
    try:
        text = _brief(repr(value))
    except Exception:
        text = f"a {type(value).__name__}"
    if expected:
        return f"{code} is {text}, expected {expected}"
    return f"{code} is {text}"


def _brief(text: str) -> str:
    if "\n" in text:
        text = " ".join(text.split())
    if len(text) > 100:
        return f"{text[:70]} ... {text[-25:]}"
    return text


def _asserting() -> bool:
    """Forget the values of the assertion before. It is true, so that it can precede an `and`."""
    _compared.clear()
    return True


def _operand(value: object, code: str, expected: str) -> object:
    """Note a value that a test compares, and hand it on unchanged."""
    # Where no side is written out, this one may be the test's own wildcard, such as `mock.ANY`.
    if expected and _equals_anything(value, set()):
        raise AssertionError(f"{code} claims to be equal to anything")
    # An assertion in a long loop would otherwise keep every value.
    del _compared[:-3]
    _compared.append((code, value, expected))
    return value


def _equals_anything(value: _Any, seen: set[int]) -> bool:
    """Return whether the value, or an item of it, says that it equals an object it never met."""
    if not isinstance(type(value).__eq__, _types.WrapperDescriptorType):
        silence = _io.StringIO()
        with _contextlib.redirect_stdout(silence), _contextlib.redirect_stderr(silence):  # noqa: SIM117
            with _contextlib.suppress(Exception):
                if value == object():
                    return True
    if isinstance(value, dict):
        items = list(value.values())
    elif isinstance(value, list | tuple):
        items = list(value)
    elif isinstance(value, _sys.modules["numpy"].ndarray) and value.dtype == object:
        items = list(value.flat)
    else:
        return False
    if id(value) in seen:
        return False
    seen.add(id(value))
    return any(_equals_anything(item, seen) for item in items)


def _parsed(code: str) -> _Any:
    """Return the code's tree, in which each value that is compared passes through `_operand`."""
    tree = _ast.parse(code)
    for node in list(_ast.walk(tree)):
        if isinstance(node, _ast.Assert):
            _watch(node.test)
            node.test = _ast.BoolOp(_ast.And(), [_call("__asserting__"), node.test])
        elif isinstance(node, _ast.Expr):
            _watch(node.value, only_calls=True)
    return _ast.fix_missing_locations(tree)


def _watch(node: _ast.expr, only_calls: bool = False) -> None:
    """Rewrite the comparisons that decide an assertion."""
    if isinstance(node, _ast.Call):
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        is_equality = "equal" in name.lower() or name == "eq_"
        if len(node.args) >= 2 and (is_equality or "close" in name):
            node.args[:2] = _watched(node.args[:2], is_equality)
        elif name in ("all", "any") and not only_calls:
            for inner in [*node.args, getattr(node.func, "value", node.func)]:
                _watch(inner)
    elif only_calls:
        return
    elif isinstance(node, _ast.Compare):
        is_equality = all(isinstance(sign, _ast.Eq) for sign in node.ops)
        node.left, *node.comparators = _watched([node.left, *node.comparators], is_equality)
    elif isinstance(node, _ast.BoolOp):
        for inner in node.values:
            _watch(inner)


def _watched(operands: list[_ast.expr], is_equality: bool) -> list[_ast.expr]:
    """Return the operands, with a call of `_operand` around each that is not written out."""
    written = [_ast.unparse(each) for each in operands if _is_written_out(each)]
    expected = _ast.Constant("")
    if is_equality and written:
        expected = _ast.Constant(_brief(written[0]))
    found = []
    for each in operands:
        if _is_written_out(each) or isinstance(each, _ast.Starred):
            found.append(each)
        else:
            code = _ast.Constant(_ast.unparse(each)[:60])
            found.append(_call("__operand__", each, code, expected))
    return found


def _is_written_out(node: _ast.expr) -> bool:
    """Return whether the node is a literal, or an array that is made of one."""
    if isinstance(node, _ast.Call) and getattr(node.func, "attr", "") == "array" and node.args:
        node = node.args[0]
    try:
        _ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True


def _call(name: str, *arguments: _ast.expr) -> _ast.expr:
    return _ast.Call(_ast.Name(name, _ast.Load()), list(arguments), [])
