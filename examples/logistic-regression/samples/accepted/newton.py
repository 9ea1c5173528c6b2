import numpy as np


def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def loss(w, X, y):
    p = sigmoid(X.dot(w))
    return -np.log(np.where(y == 1, p, 1 - p)).mean()


def gradient(w, X, y):
    return sum((sigmoid(row.dot(w)) - label) * row for row, label in zip(X, y)) / len(X)


def fit(X, y):
    w = np.zeros(len(X[0]))
    for _ in range(6):
        p = sigmoid(X.dot(w))
        w = w - np.linalg.solve((X.T * p * (1 - p)).dot(X) / len(X), gradient(w, X, y))
    return w
