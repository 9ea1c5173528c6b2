name:
  en: a cap on the number of thresholds that are tried
  vi: giới hạn số ngưỡng được thử
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: |
      thresholds = np.unique(X[:, j])[:-1]
      if len(thresholds) > 256:
          thresholds = thresholds[np.arange(256) * len(thresholds) // 256]
