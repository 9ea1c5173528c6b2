name:
  en: the logarithm of a share of 0
  vi: lấy logarit của tỉ lệ bằng 0
points: 70-95
base: accepted/class_shares.py
replace:
  - old: |
      p = shares(y)
      return -np.sum(p * np.log2(p))
    new: |
      p = np.bincount(y - y.min()) / len(y)
      return -np.sum(p * np.log2(p))
