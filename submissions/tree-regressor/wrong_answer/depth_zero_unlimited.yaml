name:
  en: max_depth=0 taken as no limit
  vi: coi max_depth=0 là không giới hạn
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if self.max_depth is not None and depth >= self.max_depth:
    new: |
      if self.max_depth and depth >= self.max_depth:
