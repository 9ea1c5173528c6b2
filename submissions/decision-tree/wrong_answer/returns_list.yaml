name:
  en: a predict that returns a list instead of an array
  vi: predict trả về list thay vì mảng numpy
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: return np.array(predictions, dtype=int)
    new: return predictions
