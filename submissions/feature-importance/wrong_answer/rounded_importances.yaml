name:
  en: rounded importances
  vi: làm tròn độ quan trọng
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      return totals / totals.sum()
    new: |
      return np.round(totals / totals.sum(), 4)
  - old: |
      return result
    new: |
      return result.round(4)
