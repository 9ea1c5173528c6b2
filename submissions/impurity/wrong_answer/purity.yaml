name:
  en: the sum of squares, not taken from 1
  vi: quên lấy 1 trừ đi tổng bình phương
points: 40-80
base: accepted/class_shares.py
replace:
  - old: return 1 - np.sum(p**2)
    new: return np.sum(p**2)
