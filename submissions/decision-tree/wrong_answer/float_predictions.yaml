name:
  en: predictions stored as floats
  vi: mảng dự đoán có kiểu số thực
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return np.array(predictions, dtype=float)
