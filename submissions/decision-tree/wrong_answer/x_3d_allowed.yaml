name:
  en: a check that lets an X with more than two dimensions through
  vi: bỏ sót trường hợp X có hơn 2 chiều
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
    new: |
      if X.ndim < 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
