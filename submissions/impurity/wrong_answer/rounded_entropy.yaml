name:
  en: a rounded entropy
  vi: làm tròn entropy
points: 70-95
base: accepted/class_shares.py
replace:
  - old: return -np.sum(p * np.log2(p))
    new: return round(-np.sum(p * np.log2(p)), 3)
