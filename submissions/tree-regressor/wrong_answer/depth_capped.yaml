name:
  en: a fixed cap on the depth, whatever max_depth says
  vi: giới hạn cứng độ sâu bất kể max_depth
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.max_depth = max_depth
    new: self.max_depth = None if max_depth is None else min(max_depth, 50)
