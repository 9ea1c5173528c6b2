name:
  en: shuffling every column at once
  vi: xáo tất cả các cột cùng lúc
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: |
      Z = X.copy()
      Z[:, j] = X[s, j]
    new: Z = X[s]
