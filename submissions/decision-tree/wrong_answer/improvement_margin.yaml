name:
  en: a better split ignored unless it wins by a margin
  vi: bỏ qua phân tách tốt hơn khi mức chênh lệch nhỏ
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      if score < lowest:
    new: |
      if score < lowest - 1e-3:
