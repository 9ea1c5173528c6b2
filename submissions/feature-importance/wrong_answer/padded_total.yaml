name:
  en: adding a small number to the total before dividing
  vi: cộng thêm một số nhỏ vào tổng trước khi chia
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      if totals.sum() == 0:
          return totals
      return totals / totals.sum()
    new: return totals / (totals.sum() + 1e-9)
