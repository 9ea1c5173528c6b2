name:
  en: Gini impurity whatever the criterion
  vi: luôn dùng Gini dù criterion là gì
points: 40-80
base: accepted/side_masks.py
replace:
  - old: self.criterion = criterion
    new: self.criterion = "gini"
