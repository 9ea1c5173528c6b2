name:
  en: a sweep that scores a split between equal values
  vi: tính điểm cho cả phép tách nằm giữa hai giá trị bằng nhau
points: 70-95
base: accepted/side_masks.py
replace:
  - old: values = np.unique(X[:, j])
    new: values = np.sort(X[:, j])
  - old: left = X[:, j] <= thresholds[:, None]
    new: |
      ranks = X[:, j].argsort(kind="stable").argsort()
      left = ranks <= np.arange(len(thresholds))[:, None]
  - old: return {
    new: |
      if left.all():
          return leaf
      return {
