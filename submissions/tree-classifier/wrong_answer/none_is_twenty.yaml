name:
  en: a depth limit although max_depth is None
  vi: vẫn giới hạn độ sâu khi max_depth là None
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.max_depth = max_depth
    new: self.max_depth = 20 if max_depth is None else max_depth
