name:
  en: min_samples_leaf that is ignored
  vi: bỏ qua min_samples_leaf
points: 70-95
base: accepted/side_masks.py
replace:
  - old: allowed = (n_left >= self.min_samples_leaf) & (n_right >= self.min_samples_leaf)
    new: allowed = (n_left > 0) & (n_right > 0)
