name:
  en: a random subset of the features at each node
  vi: mỗi nút chỉ xét một số đặc trưng ngẫu nhiên
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in np.random.permutation(X.shape[1])[: int(np.ceil(np.sqrt(X.shape[1])))]:
