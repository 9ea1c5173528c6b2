"""The disguises that the comparison was tuned on. The tests use them too."""

import ast
import random

from benchmarks.copies.disguises import Kit, filled, fresh_name, names_in

_MIRRORED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE, ast.Eq: ast.Eq}


def _mirror(node: ast.AST, _: random.Random) -> ast.AST | None:
    match node:
        case ast.Compare(left, [operator], [right]) if type(operator) in _MIRRORED:
            return ast.Compare(right, [_MIRRORED[type(operator)]()], [left])
    return None


def _swap_branches(node: ast.AST, _: random.Random) -> ast.AST | None:
    match node:
        case ast.If(test, yes, no) if no:
            return ast.If(ast.UnaryOp(ast.Not(), test), no, yes)
    return None


def _spell_out(node: ast.AST, rng: random.Random) -> list[ast.stmt] | None:
    x = fresh_name(rng)
    match node:
        case ast.AugAssign(ast.Name(name), operator, value):
            return filled("{x} = {v}", x=name, v=ast.BinOp(ast.Name(name), operator, value))
        case ast.Assign([target], ast.IfExp(test, yes, no)):
            return filled(
                "if {c}:\n    {t} = {a}\nelse:\n    {t} = {b}", c=test, t=target, a=yes, b=no
            )
        case ast.Assign([target], ast.ListComp(item, [loop])) if not names_in(
            loop.target
        ) & names_in(target):
            template = "{x} = []\nfor {i} in {s}:\n    if {c}:\n        {x}.append({e})\n{t} = {x}"
            test = ast.BoolOp(ast.And(), loop.ifs) if loop.ifs else ast.Constant(True)
            return filled(template, x=x, i=loop.target, s=loop.iter, c=test, e=item, t=target)
        case ast.Return(ast.expr() as value):
            return filled("{x} = {v}\nreturn {x}", x=x, v=value)
        case ast.If(test, yes, no):
            return [*filled("{x} = {v}", x=x, v=test), ast.If(ast.Name(x), yes, no)]
    return None


def _while_for_for(node: ast.AST, _: random.Random) -> list[ast.stmt] | None:
    match node:
        case ast.For(ast.Name(i), ast.Call(ast.Name("range"), [end]), body, []) if not any(
            isinstance(each, ast.Continue) for each in ast.walk(node)
        ):
            return filled("{i} = 0\nwhile {i} < {n}:\n    {b}\n    {i} += 1", i=i, n=end, b=body)
    return None


def _split_tests(node: ast.AST, _: random.Random) -> list[ast.stmt] | None:
    match node:
        case ast.If(ast.BoolOp(ast.Or(), tests), [ast.Return() | ast.Raise() | ast.Continue()], []):
            return [ast.If(test, node.body, []) for test in tests]
        case ast.If(ast.BoolOp(ast.And(), [first, second]), body, []):
            return [ast.If(first, [ast.If(second, body, [])], [])]
    return None


def _extract_helpers(node: ast.AST, rng: random.Random) -> ast.AST | None:
    """Move the longer assigned expressions of a file's functions to helpers of their own."""
    if not isinstance(node, ast.Module):
        return None
    helpers = []
    for function in [x for x in ast.walk(node) if isinstance(x, ast.FunctionDef)]:
        inside = list(ast.walk(function))
        known = {x.arg for x in inside if isinstance(x, ast.arg)}
        known |= {x.id for x in inside if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
        known |= {x.name for x in inside if isinstance(x, ast.FunctionDef)}
        for each in inside if function in _outermost(node) else ():
            if isinstance(each, ast.Assign) and len(text := ast.unparse(each.value)) > 30:
                if "for" in text or "lambda" in text or rng.random() < 0.5:
                    continue
                call = f"{fresh_name(rng)}({', '.join(sorted(names_in(each.value) & known))})"
                helpers += filled("def {call}:\n    return {v}", call=call, v=each.value)
                each.value = ast.parse(call, mode="eval").body
    return ast.Module([*node.body, *helpers], [])


def _outermost(module: ast.Module) -> list[ast.stmt]:
    return [
        x for top in module.body for x in (top.body if isinstance(top, ast.ClassDef) else [top])
    ]


TUNING = Kit(
    forms=[_extract_helpers, _split_tests, _mirror, _swap_branches, _spell_out, _while_for_for],
    dead_statements=[
        "{x} = 0",
        "{x} = [k * 2 for k in range(3)]",
        "if False:\n    print('debug')",
        "{x} = 1\n{x} += 2",
        "for {x} in range(0):\n    pass",
    ],
    dead_definitions=[
        "def {x}(a, b):\n    total = 0\n    for u, v in zip(a, b):\n"
        "        total += (u - v) ** 2\n    return total ** 0.5",
        "def {x}(values):\n    low, high = min(values), max(values)\n"
        "    return [(v - low) / (high - low + 1e-9) for v in values]",
        "def {x}(truth, guess):\n    hits = [t == g for t, g in zip(truth, guess)]\n"
        "    return sum(hits) / max(len(hits), 1)",
    ],
    cells=[
        "%matplotlib inline\n!pip install numpy",
        "points = [[i / 7, i % 3] for i in range(40)]\nprint(len(points), points[:3])",
    ],
)
