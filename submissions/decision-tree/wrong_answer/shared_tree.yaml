name:
  en: one tree shared by all instances of the class
  vi: mọi đối tượng của lớp dùng chung một cây
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: DecisionTreeClassifierScratch.tree = self.build(X, y, 0)
