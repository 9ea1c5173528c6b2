name:
  en: gains that are not weighted by the size of their node
  vi: không nhân độ lợi với số hàng của nút
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: totals[node["feature"]] += weighted(node) - weighted(left) - weighted(right)
    new: |
      totals[node["feature"]] += (weighted(node) - weighted(left) - weighted(right)) / node["samples"]
