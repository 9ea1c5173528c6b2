name:
  en: rows that stop before they reach a deep leaf
  vi: các hàng dừng lại trước khi tới lá nằm sâu
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      while "left" in node:
    new: |
      for _ in range(16):
          if "left" not in node:
              break
