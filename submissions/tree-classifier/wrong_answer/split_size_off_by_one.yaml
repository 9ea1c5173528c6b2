name:
  en: a node of exactly min_samples_split rows that is not split
  vi: không tách nút có đúng min_samples_split hàng
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if len(y) < self.min_samples_split or len(set(y)) == 1:
    new: |
      if len(y) <= self.min_samples_split or len(set(y)) == 1:
