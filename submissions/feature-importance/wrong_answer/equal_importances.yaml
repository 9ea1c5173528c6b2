name:
  en: the same importance for every feature
  vi: mọi đặc trưng đều nhận cùng một độ quan trọng
points: 0-25
base: accepted/recursive_sums.py
replace:
  - old: |
      add_decreases(tree, totals)
    new: |
      totals += 1
  - old: |
      result[j] = baseline - np.mean(scores)
    new: |
      result[j] = 0.1
