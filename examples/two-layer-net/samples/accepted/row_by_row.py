import numpy as np


def forward(params, row):
    hidden = (row.dot(params["W1"]) + params["b1"]).clip(min=0)
    return hidden, hidden.dot(params["w2"]) + params["b2"]


def loss(params, X, y):
    return sum((forward(params, row)[1] - target) ** 2 for row, target in zip(X, y)) / len(X)


def backward(params, X, y):
    grads = dict.fromkeys(params, 0)
    for row, target in zip(X, y):
        hidden, out = forward(params, row)
        error = 2 * (out - target) / len(X)
        inner = np.where(hidden > 0, error * params["w2"], 0)
        grads["b2"] += error
        grads["w2"] += error * hidden
        grads["b1"] += inner
        grads["W1"] += np.outer(row, inner)
    return grads
