name:
  en: a fixed cap on the depth, whatever max_depth says
  vi: giới hạn cứng độ sâu bất kể max_depth
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.max_depth = max_depth
    new: self.max_depth = min(max_depth, 35)
