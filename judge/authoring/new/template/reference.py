import numpy as np
from numpy.typing import NDArray


def min_max_scale(X: NDArray[np.float64]) -> NDArray[np.float64]:
    if X.ndim != 2:
        raise ValueError("X must have rows and columns")
    shifted = X - X.min(axis=0)
    spread = shifted.max(axis=0)
    scaled = np.zeros(X.shape)
    np.divide(shifted, spread, out=scaled, where=spread != 0)
    return scaled
