name:
  en: standard deviation in place of variance
  vi: dùng độ lệch chuẩn thay cho phương sai
points: 40-80
base: accepted/side_masks.py
replace:
  - old: return (errors * sides).sum(axis=1) / n
    new: |
      error = (errors * sides).sum(axis=1) / n
      return np.sqrt(error) if criterion == "squared_error" else error
