name:
  en: a depth that does not grow on the right branch
  vi: không tăng độ sâu ở nhánh phải
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      "right": self.build(X[~left], y[~left], depth + 1),
    new: |
      "right": self.build(X[~left], y[~left], depth),
