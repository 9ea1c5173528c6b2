"""Make every source of chance repeat, so that one file always gets one mark."""

import os
import random
from typing import Any

import numpy as np

from judge.sandbox.inside import libraries

_entropy = random.Random()
_plain_seed = random.Random.seed


def _seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
    _plain_seed(generator, _entropy.getrandbits(128) if a is None else a, version)


def reseed(seed: int) -> None:
    """Seed the global generators, and those that will be made without a seed."""
    if random.Random.seed is _plain_seed:
        random.Random.seed = _seed  # type: ignore[method-assign,assignment,unused-ignore]
        random.seed = random._inst.seed
        # numpy draws a missing seed through `secrets`, which ends up here.
        os.urandom = random._urandom = _entropy.randbytes  # type: ignore[attr-defined]
    _entropy.seed(2 * seed + 1 << 64)
    random.seed(seed)
    np.random.seed(seed)
    libraries.reseed(seed)
