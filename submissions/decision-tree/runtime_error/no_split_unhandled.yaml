name:
  en: no leaf for a node that has no valid split
  vi: không tạo lá khi nút không có phân tách hợp lệ
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      if split is None:
          return node
    new: ""
