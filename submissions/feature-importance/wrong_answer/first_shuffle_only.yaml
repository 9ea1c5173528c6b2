name:
  en: using only the first shuffle
  vi: chỉ dùng hoán vị đầu tiên
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: |
      for s in shuffles:
    new: |
      for s in shuffles[:1]:
