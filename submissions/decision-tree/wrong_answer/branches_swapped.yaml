name:
  en: left and right swapped in predict
  vi: đi nhầm nhánh trái và nhánh phải trong predict
points: 0-25
base: accepted/dict_nodes.py
replace:
  - old: node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
    new: node = node["left" if row[node["feature"]] > node["threshold"] else "right"]
