name:
  en: the column's mean as the only threshold
  vi: chỉ dùng trung bình của cột làm ngưỡng
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: |
      thresholds = X[:, j].mean(keepdims=True)
      thresholds = thresholds[(X[:, j].min() <= thresholds) & (thresholds < X[:, j].max())]
