name:
  en: a tree one level too deep
  vi: cây sâu hơn max_depth một mức
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or len(labels) == 1:
    new: |
      if depth > self.max_depth or len(y) < self.min_samples_split or len(labels) == 1:
