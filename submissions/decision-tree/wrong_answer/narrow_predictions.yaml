name:
  en: an integer type too small for the labels
  vi: kiểu số nguyên quá nhỏ để chứa nhãn
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return np.array(predictions).astype(np.int8)
