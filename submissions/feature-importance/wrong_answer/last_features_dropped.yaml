name:
  en: no numbers for unused features at the end
  vi: thiếu kết quả cho các đặc trưng cuối không được dùng
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: return totals / totals.sum()
    new: return np.trim_zeros(totals, "b") / totals.sum()
