import numpy as np


def principal_axes(X, k):
    variances, vectors = np.linalg.eigh(np.cov(X, rowvar=False))
    return [vectors[:, column] for column in np.argsort(-variances)[:k]]
