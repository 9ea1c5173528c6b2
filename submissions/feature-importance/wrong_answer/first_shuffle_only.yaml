name:
  en: using only the first shuffle
  vi: chỉ dùng hoán vị đầu tiên
base: accepted/recursive_sums.py
replace:
  - old: |
      for s in shuffles:
    new: |
      for s in shuffles[:1]:
