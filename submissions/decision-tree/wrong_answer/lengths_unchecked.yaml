name:
  en: no check that X and y have the same length
  vi: không kiểm tra X và y có cùng độ dài
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
    new: |
      if X.ndim != 2 or y.ndim != 1 or len(X) == 0:
