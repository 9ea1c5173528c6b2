name:
  en: a cut node keeps its feature and threshold
  vi: nút bị cắt vẫn còn feature và threshold
points: 85-100
base: accepted/repeated_search.py
replace:
  - old: |
      for key in ("feature", "threshold", "left", "right"):
    new: |
      for key in ("left", "right"):
