name:
  en: np.bincount, which refuses negative labels
  vi: dùng np.bincount nên không đếm được nhãn âm
points: 70-95
base: accepted/class_shares.py
replace:
  - old: return np.unique(y, return_counts=True)[1] / len(y)
    new: |
      counts = np.bincount(y)
      return counts[counts > 0] / len(y)
