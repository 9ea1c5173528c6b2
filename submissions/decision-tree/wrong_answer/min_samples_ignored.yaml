name:
  en: a min_samples_split that is never checked
  vi: không kiểm tra min_samples_split
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or len(labels) == 1:
    new: |
      if depth >= self.max_depth or len(labels) == 1:
