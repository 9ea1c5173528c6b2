name:
  en: a cap on the number of features that are tried
  vi: giới hạn số đặc trưng được thử
points: 85-99.5
base: accepted/dict_nodes.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in range(min(X.shape[1], 256)):
