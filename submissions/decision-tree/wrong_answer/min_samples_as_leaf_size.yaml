name:
  en: min_samples_split applied to each side of a split
  vi: áp dụng min_samples_split cho từng nhánh con
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      if len(left) == 0 or len(right) == 0:
    new: |
      if min(len(left), len(right)) < max(1, self.min_samples_split):
