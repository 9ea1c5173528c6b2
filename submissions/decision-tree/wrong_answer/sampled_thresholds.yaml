name:
  en: thresholds thinned out when there are many
  vi: bỏ bớt ngưỡng khi có nhiều giá trị
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: |
      thresholds = np.unique(X[:, j])[:-1]
      if len(thresholds) > 100:
          thresholds = thresholds[::2]
