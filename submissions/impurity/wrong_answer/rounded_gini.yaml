name:
  en: a rounded Gini impurity
  vi: làm tròn Gini
base: accepted/class_shares.py
replace:
  - old: return 1 - np.sum(p**2)
    new: return round(1 - np.sum(p**2), 5)
