"""Disguises that were written after the comparison was tuned. Do not tune it on them."""

import ast
import random

from benchmarks.copies.disguises import Kit, filled, fresh_name, names_in

_OPPOSITE = {ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is}


def _expression(template: str, **parts: ast.AST | str) -> ast.expr:
    (statement,) = filled(template, **parts)
    assert isinstance(statement, ast.Expr)
    return statement.value


def _other_idiom(node: ast.AST, rng: random.Random) -> ast.AST | None:
    match node:
        case ast.BinOp(base, ast.Pow(), ast.Constant(2)):
            return _expression("pow({a}, 2)", a=base)
        case ast.BinOp(left, ast.Sub(), ast.Constant(int()) as right):
            return _expression("{a} + -{b}", a=left, b=right)
        case ast.BinOp(ast.Constant(1), ast.Sub(), right):
            return _expression("-{b} + 1", b=right)
        case ast.Subscript(ast.Attribute(array, "shape"), ast.Constant(0)):
            return _expression("len({a})", a=array)
        case ast.Attribute(array, "ndim") if ast.unparse(array) != "np":
            return _expression("len({a}.shape)", a=array)
        case ast.Attribute(ast.Name("np"), "inf"):
            return _expression("float('inf')")
        case ast.Call(ast.Name("range"), [end]):
            return _expression("range(0, {n}, 1)", n=end)
        case ast.Compare(ast.Call(ast.Name("len")) as size, [ast.Eq()], [ast.Constant(0)]):
            return _expression(rng.choice(["{n} < 1", "not {n}", "{n} <= 0"]), n=size)
        case ast.IfExp(test, yes, no):
            return _expression("{b} if not {c} else {a}", a=yes, b=no, c=test)
    return None


def _other_logic(node: ast.AST, _: random.Random) -> ast.AST | None:
    match node:
        case ast.If(ast.BoolOp(ast.Or(), tests), yes, no):
            opposites: list[ast.expr] = [ast.UnaryOp(ast.Not(), each) for each in tests]
            return ast.If(ast.UnaryOp(ast.Not(), ast.BoolOp(ast.And(), opposites)), yes, no)
        case ast.If(ast.Compare(left, [operator], right), yes, no) if type(operator) in _OPPOSITE:
            opposite = ast.Compare(left, [_OPPOSITE[type(operator)]()], right)
            return ast.If(opposite, no or [ast.Pass()], yes)
    return None


def _other_loop(node: ast.AST, rng: random.Random) -> ast.AST | list[ast.stmt] | None:
    x, i = fresh_name(rng), fresh_name(rng)
    match node:
        case ast.While(test, body, []):
            return filled("while True:\n    if not {c}:\n        break\n    {b}", c=test, b=body)
        case ast.For(target, whole, body, []) if f"{ast.unparse(whole)}." not in ast.unparse(
            node
        ) and f"{ast.unparse(whole)} +=" not in ast.unparse(node):
            template = "{x} = list({s})\nfor {i} in range(len({x})):\n    {t} = {x}[{i}]\n    {b}"
            return filled(template, x=x, i=i, s=whole, t=target, b=body)
        case ast.ListComp(item, [ast.comprehension(ast.Name(name), whole, [])]):
            return _expression("list(map(lambda {x}: {e}, {s}))", x=name, e=item, s=whole)
    return None


def _other_assignment(node: ast.AST, rng: random.Random) -> list[ast.stmt] | None:
    x, y = fresh_name(rng), fresh_name(rng)
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if not (
            names_in(node.targets[0]) & names_in(node.value) or len(targets) != len(values)
        ):
            return [ast.Assign([a], b) for a, b in zip(targets, values, strict=True)]
        case ast.Assign([ast.Tuple([first, second])], value):
            template = "{x} = tuple({v})\n{a} = {x}[0]\n{b} = {x}[1]"
            return filled(template, x=x, v=value, a=first, b=second)
        case ast.Assign([target], ast.BinOp(left, operator, right)):
            joined = ast.BinOp(ast.Name(x), operator, ast.Name(y))
            template = "{x} = {a}\n{y} = {b}\n{t} = {v}"
            return filled(template, x=x, y=y, a=left, b=right, t=target, v=joined)
    return None


HELD_OUT = Kit(
    forms=[_other_idiom, _other_logic, _other_loop, _other_assignment],
    dead_statements=[
        "{x} = {{}}\n{x}['seen'] = True",
        "{x} = 7\nif {x} * {x} < 0:\n    raise RuntimeError('cannot happen')",
        "{x} = []\nfor _step in (1, 2):\n    {x}.append(_step ** 2)",
        "assert True, 'ok'",
        "try:\n    {x} = int('3')\nexcept ValueError:\n    {x} = None",
        "{x} = 3\nwhile {x} > 0:\n    {x} -= 1",
        "len(str(12345))",
    ],
    dead_definitions=[
        "def {x}(rows, share=0.2):\n    cut = int(len(rows) * (1 - share))\n"
        "    if cut <= 0:\n        raise ValueError('too few')\n    return rows[:cut], rows[cut:]",
        "class {x}:\n    def __init__(self):\n        self.events = []\n"
        "    def note(self, what):\n        self.events.append((len(self.events), what))",
        "def {x}(truth, guess):\n    table = {{}}\n    for pair in zip(truth, guess):\n"
        "        table[pair] = table.get(pair, 0) + 1\n    return sorted(table.items())",
    ],
    cells=[
        "%load_ext autoreload\nimport time\nbegan = time.time()",
        "%%time\nsamples = [(k % 5, k * k % 11) for k in range(100)]\n"
        "means = [sum(column) / len(column) for column in zip(*samples)]\nmeans",
        "import matplotlib.pyplot as plt\nplt.scatter(*zip(*samples))\nplt.title('Du lieu')",
        "print('took', time.time() - began",
    ],
)
