name:
  en: a split with an empty side that is not skipped
  vi: không bỏ qua phân tách có một nhánh rỗng
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      def majority(y):
    new: |
      def majority(y):
          if len(y) == 0:
              return 0
  - old: |
      if len(left) == 0 or len(right) == 0:
          continue
    new: ""
