"""one range for the whole table
vi: dùng chung một khoảng giá trị cho cả bảng
"""


def min_max_scale(X):
    if X.ndim != 2:
        raise ValueError("not a table")
    return (X - X.min()) / (X.max() - X.min() or 1)
