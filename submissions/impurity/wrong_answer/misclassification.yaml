name:
  en: the error rate instead of Gini impurity
  vi: dùng tỉ lệ phân loại sai thay cho Gini
points: 40-80
base: accepted/class_shares.py
replace:
  - old: return 1 - np.sum(p**2)
    new: return 1 - p.max()
