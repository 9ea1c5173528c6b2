name:
  en: absolute error as the default criterion
  vi: criterion mặc định là absolute_error
points: 70-95
base: accepted/side_masks.py
replace:
  - old: criterion="squared_error", max
    new: criterion="absolute_error", max
