name:
  en: each side's Gini impurity weighted by the other side's size
  vi: đảo trọng số của nhánh trái và nhánh phải
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: total = total + size / len(y) * impurity
    new: total = total + (1 - size / len(y)) * impurity
