name:
  en: class proportions divided by the parent's size
  vi: tính tỉ lệ lớp theo số mẫu của nút cha
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: impurity = 1 - ((counts / size[:, None]) ** 2).sum(axis=1)
    new: impurity = 1 - ((counts / len(y)) ** 2).sum(axis=1)
