name:
  en: a threshold of 0 mistaken for no threshold
  vi: nhầm ngưỡng bằng 0 với không có ngưỡng
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      while node.left is not None:
    new: |
      while node.threshold:
