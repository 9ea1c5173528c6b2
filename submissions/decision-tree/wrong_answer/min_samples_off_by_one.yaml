name:
  en: <= instead of < for min_samples_split
  vi: dùng <= thay cho < khi so với min_samples_split
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or len(labels) == 1:
    new: |
      if depth >= self.max_depth or len(y) <= self.min_samples_split or len(labels) == 1:
