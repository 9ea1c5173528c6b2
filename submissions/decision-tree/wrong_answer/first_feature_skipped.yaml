name:
  en: a search that skips the first feature
  vi: bỏ sót đặc trưng đầu tiên
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in range(min(1, X.shape[1] - 1), X.shape[1]):
