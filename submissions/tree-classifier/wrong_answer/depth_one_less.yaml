name:
  en: a tree that stops one level before max_depth
  vi: cây dừng sớm hơn max_depth một tầng
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if self.max_depth is not None and depth >= self.max_depth:
    new: |
      if self.max_depth is not None and depth + 1 >= self.max_depth:
