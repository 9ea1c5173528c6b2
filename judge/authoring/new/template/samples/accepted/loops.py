def min_max_scale(X):
    if X.ndim != 2:
        raise ValueError("not a table")
    ranges = [(min(column), max(column) - min(column)) for column in X.T]
    return [
        [(x - low) / size if size else 0 for x, (low, size) in zip(row, ranges, strict=True)]
        for row in X
    ]
