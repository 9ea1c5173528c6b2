name:
  en: a root counted as depth 1
  vi: tính độ sâu của nút gốc là 1
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: self.tree = self.build(X, y, 1)
