name:
  en: min_samples_split that is ignored
  vi: bỏ qua min_samples_split
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.min_samples_split = min_samples_split
    new: self.min_samples_split = 2
