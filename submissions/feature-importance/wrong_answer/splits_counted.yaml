name:
  en: counting splits instead of adding their decreases
  vi: đếm số lần tách thay vì cộng mức giảm
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: totals[node["feature"]] += weighted(node) - weighted(left) - weighted(right)
    new: totals[node["feature"]] += 1
