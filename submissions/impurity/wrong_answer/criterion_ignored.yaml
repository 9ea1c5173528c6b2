name:
  en: Gini impurity, whatever the criterion
  vi: luôn dùng Gini, bất kể criterion
points: 40-80
base: accepted/class_shares.py
replace:
  - old: H = gini if criterion == "gini" else entropy
    new: H = gini
