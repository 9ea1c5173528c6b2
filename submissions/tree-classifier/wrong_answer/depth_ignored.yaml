name:
  en: max_depth that is ignored
  vi: bỏ qua max_depth
points: 40-80
base: accepted/side_masks.py
replace:
  - old: self.max_depth = max_depth
    new: self.max_depth = None
