name:
  en: a gain of 0 whenever a child is empty
  vi: trả về độ lợi 0 mỗi khi có nút con rỗng
points: 70-95
base: accepted/class_shares.py
replace:
  - old: H = gini if criterion == "gini" else entropy
    new: |
      if any(len(child) == 0 for child in children):
          return 0.0
      H = gini if criterion == "gini" else entropy
