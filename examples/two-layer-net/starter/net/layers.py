import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def relu(z: Floats) -> Floats:
    """Return z with its negative numbers set to 0."""
    return np.maximum(z, 0)


def relu_backward(upstream: Floats, z: Floats) -> Floats:
    """Return the gradient by z, given the gradient by relu(z)."""
    raise NotImplementedError
