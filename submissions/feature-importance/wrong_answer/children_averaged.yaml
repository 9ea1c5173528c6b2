name:
  en: a plain mean of the two children, whatever their sizes
  vi: lấy trung bình hai nút con mà không tính trọng số
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: totals[node["feature"]] += weighted(node) - weighted(left) - weighted(right)
    new: |
      totals[node["feature"]] += weighted(node) - node["samples"] * (left["impurity"] + right["impurity"]) / 2
