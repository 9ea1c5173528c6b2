import numpy as np


def random_table(rng: np.random.Generator) -> dict[str, object]:
    shape = rng.integers(1, 8, size=2)
    return {"X": rng.normal(size=shape).round(2)}
