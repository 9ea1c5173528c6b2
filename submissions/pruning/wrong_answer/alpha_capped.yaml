name:
  en: an alpha that is capped at 1
  vi: giới hạn alpha không quá 1
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      if g > alpha:
    new: |
      if g > min(alpha, 1.0):
