name:
  en: a rounded Gini impurity
  vi: làm tròn Gini
points: 70-95
base: accepted/class_shares.py
replace:
  - old: return 1 - np.sum(p**2)
    new: return round(1 - np.sum(p**2), 5)
