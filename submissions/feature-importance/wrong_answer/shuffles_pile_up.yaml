name:
  en: shuffling a column that is already shuffled
  vi: xáo tiếp một cột đã bị xáo
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: scores = []
    new: Z, scores = X.copy(), []
  - old: |
      Z = X.copy()
      Z[:, j] = X[s, j]
    new: Z[:, j] = Z[s, j]
