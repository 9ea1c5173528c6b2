import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def loss(w: Floats, X: Floats, y: Floats) -> float:
    """Return the mean cross-entropy of labels 0 and 1. The first column of X is all ones."""
    raise NotImplementedError


def gradient(w: Floats, X: Floats, y: Floats) -> Floats:
    """Return the gradient of the loss by w."""
    raise NotImplementedError


def fit(X: Floats, y: Floats) -> Floats:
    """Return weights that make the loss small."""
    raise NotImplementedError
