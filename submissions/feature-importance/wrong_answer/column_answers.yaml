name:
  en: a column instead of a 1-dimensional array
  vi: trả về một cột thay cho mảng 1 chiều
points: 85-99
base: accepted/recursive_sums.py
replace:
  - old: |
      totals = np.zeros(n_features)
    new: |
      totals = np.zeros((n_features, 1))
  - old: |
      result = np.zeros(X.shape[1])
    new: |
      result = np.zeros((X.shape[1], 1))
