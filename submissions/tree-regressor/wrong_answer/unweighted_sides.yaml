name:
  en: a score that does not weight the sides by their size
  vi: điểm của phép tách không tính trọng số theo số hàng
points: 40-80
base: accepted/side_masks.py
replace:
  - old: scores = (n_left[allowed] * i_left + n_right[allowed] * i_right) / len(y)
    new: scores = (i_left + i_right) / 2
