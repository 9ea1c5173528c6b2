name:
  en: a gain that is cut off at 1
  vi: chặn độ lợi không cho vượt quá 1
points: 70-95
base: accepted/class_shares.py
replace:
  - old: |
      return H(parent) - after
    new: |
      return min(H(parent) - after, 1.0)
