name:
  en: a tree that stops when the gain is small
  vi: dừng phân tách khi Gini Gain nhỏ
points: 70-95
base: accepted/first_best.py
replace:
  - old: return best
    new: return best if gini(y) - lowest >= 0.01 else None
