name:
  en: Gini impurities rounded before they are compared
  vi: làm tròn Gini trước khi so sánh
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: return total
    new: return total.round(2)
