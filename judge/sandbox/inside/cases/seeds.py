"""Make every source of chance repeat, and notice whether a submission has used one."""

import functools
import os
import random
import sys
import tempfile
from collections.abc import Callable
from typing import Any

import numpy as np

from judge.sandbox.inside import libraries

_entropy = random.Random()
"""Serves the generators that are made without a seed."""
_plain_seed = random.Random.seed
_draws = 0
_shift: int | None = None
"""What is added to the seeds that the code sets itself, if they are to move."""
_global_generators: list["_GlobalGenerator"] = []


class _GlobalGenerator:
    """Watches a library's own generator, for as long as it holds the sandbox's seed."""

    def __init__(self, seed: Callable[[int], object], state: Callable[[], object]) -> None:
        self._seed = seed
        self._state = state
        self._seeded_state: object = None
        self._states: dict[int, object] = {}
        """The state that each seed gives, so that it is read only once."""

    def reseed(self, seed: int) -> None:
        self._seed(seed)
        if seed not in self._states:
            self._states[seed] = self._state()
        self._seeded_state = self._states[seed]

    def has_moved(self) -> bool:
        """Return whether something was drawn from the sandbox's seed."""
        return self._seeded_state is not None and self._seeded_state != self._state()

    def watch(self, library: Any, name: str) -> None:
        """Wrap the function with which a submission sets its own seed."""
        plain = getattr(library, name)

        @functools.wraps(plain)
        def own_seed(*arguments: Any, **options: Any) -> Any:
            has_seed = any(each is not None for each in (*arguments, *options.values()))
            if self.has_moved() or not has_seed or _shift is not None:
                _count_draw()
            self._seeded_state = None
            if _shift:
                arguments = tuple(map(_shifted, arguments))
                options = {key: _shifted(value) for key, value in options.items()}
            return plain(*arguments, **options)

        setattr(library, name, own_seed)


class _NumpySeed(int):
    """Is the seed of a numpy generator that was given none.

    `RandomState(42)` asks for one too, and drops it before the call returns. That is no draw.
    """

    def __init__(self, value: int) -> None:
        self.call = _present_call(sys._getframe(2))

    def __del__(self) -> None:
        if self.call == _present_call(sys._getframe().f_back):
            _count_draw(-1)


def _shifted(seed: object) -> object:
    if type(seed) is not int:
        return seed
    return (seed + (_shift or 0)) % 2**32


def _present_call(frame: Any) -> object:
    """Return what tells the call that a frame is making from any other."""
    if frame is None:
        return None
    return id(frame), frame.f_code, frame.f_lasti


def _count_draw(count: int = 1) -> None:
    global _draws
    _draws += count


def _urandom(size: int) -> bytes:
    _count_draw()
    return _entropy.randbytes(size)


def _numpy_seed(bits: int) -> int:
    return _NumpySeed(random.SystemRandom().getrandbits(bits))


def _python_seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
    if a is None:
        _count_draw()
        a = _entropy.getrandbits(128)
    _plain_seed(generator, a, version)


def _numpy_state() -> object:
    state: Any = np.random.get_state(legacy=False)["state"]
    # The first draw after a seed changes the whole key.
    if "key" in state:
        return state["key"][:2].tolist()
    return state


def _install() -> None:
    """Route every source of fresh entropy through `_entropy`, and watch the generators."""
    random.Random.seed = _python_seed  # type: ignore[method-assign,assignment,unused-ignore]
    # The module's function was bound to the old method.
    random.seed = random._inst.seed
    os.urandom = random._urandom = _urandom  # type: ignore[attr-defined,assignment,unused-ignore]
    vars(np.random.bit_generator)["randbits"] = _numpy_seed
    # The name of a temporary file is no draw.
    vars(tempfile)["_Random"] = functools.partial(random.Random, 0)
    python = _GlobalGenerator(random.seed, random.getstate)
    python.watch(random, "seed")
    numpy = _GlobalGenerator(np.random.seed, _numpy_state)
    numpy.watch(np.random, "seed")
    _global_generators.extend((python, numpy))
    if torch := libraries.loaded("torch"):
        own = torch.default_generator
        pytorch = _GlobalGenerator(own.manual_seed, lambda: own.get_state().numpy().tobytes())
        pytorch.watch(torch, "manual_seed")
        _global_generators.append(pytorch)


def reseed(seed: int, shifts_own_seeds: bool = False) -> None:
    """Seed the global generators, and those that will be made without a seed."""
    global _draws, _shift
    _shift = seed if shifts_own_seeds else None
    if not _global_generators:
        _install()
    # It must not repeat the numbers of `random`, which gets the seed itself.
    _entropy.seed((2 * seed + 1) << 64)
    for generator in _global_generators:
        generator.reseed(seed)
    _draws = 0


def has_drawn() -> bool:
    """Return whether another seed could have changed anything since `reseed`."""
    return _draws > 0 or any(generator.has_moved() for generator in _global_generators)
