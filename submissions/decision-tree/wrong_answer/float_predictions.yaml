name:
  en: predictions stored as floats
  vi: mảng dự đoán có kiểu số thực
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return np.array(predictions, dtype=float)
