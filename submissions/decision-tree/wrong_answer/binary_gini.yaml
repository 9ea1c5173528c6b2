name:
  en: a Gini formula that holds for two classes only
  vi: công thức Gini chỉ đúng với hai lớp
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: impurity = 1 - ((counts / size[:, None]) ** 2).sum(axis=1)
    new: |
      p = counts[:, -1] / size
      impurity = 2 * p * (1 - p)
