name:
  en: writing into the tree's nodes
  vi: ghi thêm vào các nút của cây
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: return node["samples"] * node["impurity"]
    new: return node.setdefault("weighted", node["samples"] * node["impurity"])
