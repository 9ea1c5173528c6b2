name:
  en: < instead of <= in predict only
  vi: dùng < thay cho <= riêng trong predict
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
    new: node = node["left" if row[node["feature"]] < node["threshold"] else "right"]
