name:
  en: a search that skips the largest usable threshold
  vi: bỏ sót ngưỡng hợp lệ lớn nhất
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: thresholds = np.unique(X[:, j])[:-2]
