name:
  en: no check that y is 1D
  vi: không kiểm tra y là mảng 1 chiều
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
    new: |
      if X.ndim != 2 or len(X) == 0 or len(X) != len(y):
