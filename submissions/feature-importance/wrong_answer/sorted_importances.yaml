name:
  en: importances sorted by size
  vi: sắp xếp độ quan trọng theo độ lớn
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: return totals / totals.sum()
    new: return np.sort(totals)[::-1] / totals.sum()
