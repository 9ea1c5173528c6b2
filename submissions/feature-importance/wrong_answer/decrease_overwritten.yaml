name:
  en: a later split replaces the feature's total
  vi: nút tách sau ghi đè tổng của đặc trưng
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: totals[node["feature"]] += weighted(node) - weighted(left) - weighted(right)
    new: totals[node["feature"]] = weighted(node) - weighted(left) - weighted(right)
