name:
  en: a nearly pure node treated as pure
  vi: coi nút gần thuần nhất là thuần nhất
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or len(labels) == 1:
    new: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or counts.max() >= 0.95 * len(y):
