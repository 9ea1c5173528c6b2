name:
  en: max_depth=0 treated as no limit
  vi: coi max_depth=0 là không giới hạn độ sâu
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.max_depth = max_depth
    new: self.max_depth = max_depth or np.inf
