name:
  en: a single prediction squeezed into a scalar
  vi: dự đoán cho một hàng bị squeeze thành số vô hướng
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return np.array(predictions, dtype=int).squeeze()
