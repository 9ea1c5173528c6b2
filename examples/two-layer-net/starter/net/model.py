from typing import Any

import numpy as np

from . import layers
from .layers import Floats


def loss(params: dict[str, Any], X: Floats, y: Floats) -> float:
    """Return the mean squared error of a net with one hidden layer."""
    hidden = layers.relu(X @ params["W1"] + params["b1"])
    return float(np.mean((hidden @ params["w2"] + params["b2"] - y) ** 2))


def backward(params: dict[str, Any], X: Floats, y: Floats) -> dict[str, Any]:
    """Return the gradient of the loss by each parameter, under the parameter's name."""
    raise NotImplementedError
