name:
  en: a Gini impurity of 1 for an empty array
  vi: Gini của mảng rỗng bằng 1
points: 70-95
base: accepted/class_shares.py
replace:
  - old: |
      def gini(y):
          if len(y) == 0:
              return 0.0
    new: |
      def gini(y):
