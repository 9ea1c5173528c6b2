name:
  en: splits on the left side are never visited
  vi: không duyệt các nút tách ở nhánh trái
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: add_decreases(left, totals)
    new: ""
