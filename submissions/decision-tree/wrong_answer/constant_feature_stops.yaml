name:
  en: a search that gives up at a constant feature
  vi: ngừng tìm kiếm khi gặp đặc trưng hằng
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if len(thresholds):
          scores = weighted_gini(X[:, j] <= thresholds[:, None], y)
          options.append((scores.min(), j, thresholds[scores.argmin()]))
    new: |
      if not len(thresholds):
          break
      scores = weighted_gini(X[:, j] <= thresholds[:, None], y)
      options.append((scores.min(), j, thresholds[scores.argmin()]))
