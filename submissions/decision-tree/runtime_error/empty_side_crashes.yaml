name:
  en: a leaf built from the empty side of a split
  vi: tạo lá từ nhánh rỗng của một phân tách
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      if len(left) == 0 or len(right) == 0:
          continue
    new: ""
