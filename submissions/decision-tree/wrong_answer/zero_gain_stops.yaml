name:
  en: a tree that stops when the gain is zero
  vi: dừng phân tách khi Gini Gain bằng 0
points: 70-95
base: accepted/first_best.py
replace:
  - old: best, lowest = None, np.inf
    new: best, lowest = None, gini(y) - 1e-12
