name:
  en: the least important features come first
  vi: xếp các đặc trưng ít quan trọng nhất lên đầu
base: accepted/loops_and_prints.py
replace:
  - old: reverse=True
    new: reverse=False
