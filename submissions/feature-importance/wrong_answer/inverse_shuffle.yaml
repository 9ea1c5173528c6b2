name:
  en: a shuffle applied the other way round
  vi: áp dụng hoán vị theo chiều ngược lại
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: Z[:, j] = X[s, j]
    new: Z[s, j] = X[:, j]
