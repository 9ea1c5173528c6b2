name:
  en: min_samples_leaf checked on the left side only
  vi: chỉ kiểm tra min_samples_leaf ở nhánh trái
points: 70-95
base: accepted/side_masks.py
replace:
  - old: allowed = (n_left >= self.min_samples_leaf) & (n_right >= self.min_samples_leaf)
    new: allowed = n_left >= self.min_samples_leaf
