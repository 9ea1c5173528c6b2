name:
  en: a logarithm whose base is the number of labels
  vi: lấy số loại nhãn làm cơ số của logarit
points: 70-95
base: accepted/class_shares.py
replace:
  - old: return -np.sum(p * np.log2(p))
    new: return -np.sum(p * np.log2(p)) / np.log2(max(len(p), 2))
