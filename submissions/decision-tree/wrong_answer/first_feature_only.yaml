name:
  en: a search that tries only the first feature
  vi: chỉ thử đặc trưng đầu tiên
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in [0]:
