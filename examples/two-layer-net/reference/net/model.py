from typing import Any

import numpy as np

from .layers import Floats, relu, relu_backward


def loss(params: dict[str, Any], X: Floats, y: Floats) -> float:
    """Return the mean squared error of a net with one hidden layer."""
    hidden = relu(X @ params["W1"] + params["b1"])
    return float(np.mean((hidden @ params["w2"] + params["b2"] - y) ** 2))


def backward(params: dict[str, Any], X: Floats, y: Floats) -> dict[str, Any]:
    """Return the gradient of the loss by each parameter, under the parameter's name."""
    z = X @ params["W1"] + params["b1"]
    d_out = 2 * (relu(z) @ params["w2"] + params["b2"] - y) / len(y)
    d_z = relu_backward(np.outer(d_out, params["w2"]), z)
    return {"W1": X.T @ d_z, "b1": d_z.sum(axis=0), "w2": relu(z).T @ d_out, "b2": d_out.sum()}
