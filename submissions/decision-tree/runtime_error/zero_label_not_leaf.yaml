name:
  en: a leaf with label 0 mistaken for a branch
  vi: nhầm lá có nhãn 0 với nút rẽ nhánh
points: 0-25
base: accepted/dict_nodes.py
replace:
  - old: |
      while "label" not in node:
    new: |
      while not node.get("label"):
