name:
  en: entropy without its minus sign
  vi: thiếu dấu trừ trong entropy
points: 40-80
base: accepted/class_shares.py
replace:
  - old: return -np.sum(p * np.log2(p))
    new: return np.sum(p * np.log2(p))
