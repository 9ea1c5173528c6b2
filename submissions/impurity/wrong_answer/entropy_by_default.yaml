name:
  en: entropy as the default criterion
  vi: mặc định dùng entropy
points: 70-95
base: accepted/class_shares.py
replace:
  - old: |
      def information_gain(parent, *children, criterion="gini"):
    new: |
      def information_gain(parent, *children, criterion="entropy"):
