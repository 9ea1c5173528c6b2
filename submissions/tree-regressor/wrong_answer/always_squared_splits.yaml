name:
  en: splits by squared error whatever the criterion
  vi: luôn tách theo sai số bình phương dù criterion là gì
points: 40-80
base: accepted/side_masks.py
replace:
  - old: |
      i_left = impurity(left[allowed], y, self.criterion)
      i_right = impurity(~left[allowed], y, self.criterion)
    new: |
      i_left = impurity(left[allowed], y, "squared_error")
      i_right = impurity(~left[allowed], y, "squared_error")
