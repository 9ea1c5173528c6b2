name:
  en: no check that X is 2D
  vi: không kiểm tra X là mảng 2 chiều
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
    new: |
      if y.ndim != 1 or len(X) == 0 or len(X) != len(y):
