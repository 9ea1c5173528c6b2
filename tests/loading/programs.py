"""Generate small programs whose answer depends on all that their top level does."""

import random

PREAMBLE = """\
import functools, itertools, sys
from dataclasses import dataclass, field, fields
from typing import get_type_hints
import numpy as np
import store
from store import put
T, W, N, RULES = [1], np.ones((2, 2)), 1, {}
ids = itertools.count(1)
class Box:
    k = 1
    kinds = []
    def __init_subclass__(cls):
        Box.kinds.append(cls.k)
    def fit(self, k):
        self.k += k
        return [k]
box = Box()
def g(x):
    return x
"""
ENTRY = """\
def f(x):
    rules = sum(rule(x) for rule in RULES.values())
    state = [sum(T), W.sum(), N, box.k, sum(Box.kinds), g(x), sum(store.ITEMS), store.K, rules]
    return [float(each) for each in state]
"""
STORE = "ITEMS, K = [], 0\ndef put(item):\n    ITEMS.append(item)\n    return len(ITEMS)\n"

# In each, {n} is a small number and {v} a fresh name.
MOVES = [
    "{v} = T\n{v}.append({n})",
    "{v} = {{'a': T}}\n{v}['a'] += [{n}]",
    "{v} = T.pop() if T[1:] else {n}",
    "[T.append(i) for i in range({n})]",
    "list(map(T.append, range({n})))",
    "{v} = T.append\n{v}({n})",
    "T = T + [{n}]",
    "for {v} in W:\n    {v} += {n}",
    "{v} = W[:, 0]\n{v} *= {n}",
    "def {v}(w):\n    w -= 0.5 * (w - {n})\nfor _ in range(3):\n    {v}(W)",
    "{v} = np.add(W, {n}, out=W)",
    "next(ids)",
    "N += next(ids)",
    "print(next(ids), T.append({n}))",
    "def {v}():\n    global N\n    N += {n}\n    return N\n_ = {v}()",
    "globals()['N'] += {n}",
    "exec('N += {n}')",
    "setattr(sys.modules[__name__], 'N', N + {n})",
    "try:\n    N += {n}\n    int('a')\nexcept ValueError:\n    N *= 2",
    "with np.errstate(all='ignore'):\n    N += {n}",
    "{v} = box.fit({n})",
    "for {v} in [box]:\n    {v}.k += {n}",
    "class {v}(Box):\n    k = {n}",
    "class {v}:\n    T.append({n})",
    "def {v}(a=T.append({n})):\n    pass",
    "def {v}(a: T.append({n})):\n    pass\n{v}.__annotations__",
    "@dataclass\nclass {v}:\n    k: int = {n}\nN += fields({v})[0].type('{n}')",
    "def {v}(a: 'float'):\n    pass\nN += get_type_hints({v})['a']({n})",
    "@(lambda rule: RULES.setdefault('{v}', rule))\ndef {v}(x):\n    return {n} * x",
    "RULES.update({v}=functools.partial(max, {n}))",
    "g = (lambda old: lambda x: old(x) + {n})(g)",
    "g = functools.singledispatch(g)\n@g.register\ndef _(x: int):\n    return x * {n}",
    "put({n})",
    "N += put({n})",
    "store.K += {n}",
    "from store import ITEMS as {v}\n{v} += [{n}]",
    "import importlib\nimportlib.import_module('store').K += {n}",
    "import plugin",
    "from pack import deep\nN += deep.VALUE",
    "try:\n    import fast\nexcept ImportError:\n    N += {n}",
    "if __name__ == '__main__':\n    N += {n}",
]
CALLING_THE_ENTRY = ["N += f({n})[0]", "T.append(len(f({n})))", "{v} = f({n})\nbox.fit({v}[2])"]
HELPERS = {
    "store.py": STORE,
    "plugin.py": "import store\nstore.put(100)\n",
    "fast.py": "import not_installed_anywhere\n",
    "pack/__init__.py": "import store\nstore.K += 1000\n",
    "pack/deep.py": "from . import other\nVALUE = other.VALUE\n",
    "pack/other.py": "VALUE = 7\n",
}


def program(seed, calls_the_entry):
    """The files of a submission whose main.py defines `f`."""
    chance = random.Random(seed)
    moves = chance.choices(MOVES, k=chance.randint(2, 8))
    below = chance.randint(0, len(moves))
    if calls_the_entry:
        moves.insert(chance.randint(below, len(moves)), chance.choice(CALLING_THE_ENTRY))
    parts = [move.format(n=chance.randint(2, 9), v=f"v{i}") + "\n" for i, move in enumerate(moves)]
    parts.insert(below, ENTRY)
    return {"main.py": PREAMBLE + "".join(parts), **HELPERS}
