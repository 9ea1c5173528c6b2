name:
  en: midpoint thresholds
  vi: lấy ngưỡng ở trung điểm của hai giá trị
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: |
      values = np.unique(X[:, j])
      thresholds = (values[:-1] + values[1:]) / 2
