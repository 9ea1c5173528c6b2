name:
  en: a node split with one row fewer than min_samples_split
  vi: vẫn tách nút có ít hơn min_samples_split một hàng
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: len(y) < self.min_samples_split
    new: len(y) < self.min_samples_split - 1
