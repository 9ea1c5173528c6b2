name:
  en: earlier columns stay shuffled
  vi: không trả các cột đã xáo về như cũ
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: baseline = accuracy(tree, X, y)
    new: |
      baseline = accuracy(tree, X, y)
      Z = X.copy()
  - old: Z = X.copy()
    new: ""
