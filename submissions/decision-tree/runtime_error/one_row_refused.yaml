name:
  en: a training set of one row refused as invalid
  vi: coi tập huấn luyện chỉ có một hàng là không hợp lệ
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
    new: |
      if X.ndim != 2 or y.ndim != 1 or len(X) <= 1 or len(X) != len(y):
