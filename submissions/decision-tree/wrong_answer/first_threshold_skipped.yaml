name:
  en: a search that skips the smallest threshold
  vi: bỏ sót ngưỡng nhỏ nhất
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: thresholds = np.unique(X[:, j])[1:-1]
