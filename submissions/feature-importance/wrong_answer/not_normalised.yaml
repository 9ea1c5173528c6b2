name:
  en: decreases that are not divided by their total
  vi: không chia các mức giảm cho tổng của chúng
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: return totals / totals.sum()
    new: return totals / tree["samples"]
