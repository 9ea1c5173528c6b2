name:
  en: predictions returned as a column instead of a 1D array
  vi: trả về dự đoán dạng cột thay vì mảng 1 chiều
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return np.array(predictions, dtype=int).reshape(-1, 1)
