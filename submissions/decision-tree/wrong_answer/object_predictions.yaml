name:
  en: predictions stored in an array of objects
  vi: mảng dự đoán có kiểu object
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return np.array(predictions, dtype=object)
