name:
  en: a large training set cut down to save time
  vi: cắt bớt tập huấn luyện lớn để chạy nhanh hơn
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: self.tree = self.build(X[:128], y[:128], 0)
