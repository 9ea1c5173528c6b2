name:
  en: features rounded to a few decimals
  vi: làm tròn giá trị của các đặc trưng
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: |
      X = X.round(4)
      self.tree = self.build(X, y, 0)
  - old: |
      for row in X:
    new: |
      for row in X.round(4):
