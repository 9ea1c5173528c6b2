name:
  en: settings shared by all instances of the class
  vi: mọi đối tượng của lớp dùng chung tham số cấu hình
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      self.max_depth = max_depth
      self.min_samples_split = min_samples_split
    new: |
      type(self).max_depth = max_depth
      type(self).min_samples_split = min_samples_split
