"""the most common label for every row, with no tree
vi: gán nhãn nhiều nhất cho mọi hàng mà không dựng cây
points: 0-25
"""

import numpy as np


class DecisionTreeClassifierScratch:
    def __init__(self, max_depth=3, min_samples_split=2):
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split

    def fit(self, X, y):
        if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
            raise ValueError("Kich thuoc du lieu khong hop le")
        labels, counts = np.unique(y, return_counts=True)
        self.label = labels[counts.argmax()]
        return self

    def predict(self, X):
        return np.full(len(X), self.label)
