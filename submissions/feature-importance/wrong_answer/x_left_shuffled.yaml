name:
  en: the caller's X is left shuffled
  vi: làm xáo trộn mảng X được truyền vào
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: baseline = accuracy(tree, X, y)
    new: |
      baseline = accuracy(tree, X, y)
      Z, X = X, X.copy()
  - old: Z = X.copy()
    new: Z[:] = X
