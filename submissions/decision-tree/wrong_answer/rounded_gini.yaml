name:
  en: Gini impurities rounded before they are compared
  vi: làm tròn Gini trước khi so sánh
base: accepted/dict_nodes.py
replace:
  - old: return total
    new: return total.round(2)
