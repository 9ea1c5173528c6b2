name:
  en: a tree that grows one level past max_depth
  vi: cây sâu hơn max_depth một tầng
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if self.max_depth is not None and depth >= self.max_depth:
    new: |
      if self.max_depth is not None and depth > self.max_depth:
