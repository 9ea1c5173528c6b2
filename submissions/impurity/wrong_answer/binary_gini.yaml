name:
  en: a Gini formula that holds for two labels only
  vi: dùng công thức Gini chỉ đúng với hai nhãn
points: 70-95
base: accepted/class_shares.py
replace:
  - old: return 1 - np.sum(p**2)
    new: return 2 * p[0] * (1 - p[0])
