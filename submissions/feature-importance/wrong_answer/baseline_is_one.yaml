name:
  en: taking the original accuracy to be 1
  vi: coi độ chính xác gốc luôn bằng 1
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: baseline = accuracy(tree, X, y)
    new: baseline = 1.0
