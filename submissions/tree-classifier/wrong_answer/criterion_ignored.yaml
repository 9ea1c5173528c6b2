name:
  en: Gini impurity whatever the criterion
  vi: luôn dùng Gini dù criterion là gì
base: accepted/side_masks.py
replace:
  - old: self.criterion = criterion
    new: self.criterion = "gini"
