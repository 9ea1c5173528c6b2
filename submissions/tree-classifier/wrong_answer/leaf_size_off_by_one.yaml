name:
  en: refusing a side of exactly min_samples_leaf rows
  vi: loại cả nhánh có đúng min_samples_leaf hàng
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.min_samples_leaf = min_samples_leaf
    new: self.min_samples_leaf = min_samples_leaf + 1
