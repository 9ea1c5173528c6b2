name:
  en: the natural logarithm instead of base 2
  vi: dùng logarit tự nhiên thay cho cơ số 2
points: 40-80
base: accepted/class_shares.py
replace:
  - old: return -np.sum(p * np.log2(p))
    new: return -np.sum(p * np.log(p))
