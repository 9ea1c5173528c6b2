name:
  en: a class's index predicted instead of its label
  vi: dự đoán chỉ số của lớp thay vì nhãn
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: |
      _, y = np.unique(y, return_inverse=True)
      self.tree = self.build(X, y, 0)
