name:
  en: dividing by 0 when the tree is a single leaf
  vi: chia cho 0 khi cây chỉ có một lá
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      if totals.sum() == 0:
          return totals
    new: ""
