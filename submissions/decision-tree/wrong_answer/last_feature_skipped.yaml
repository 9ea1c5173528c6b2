name:
  en: a search that skips the last feature
  vi: bỏ sót đặc trưng cuối cùng
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in range(max(1, X.shape[1] - 1)):
