name:
  en: a cut node keeps its feature and threshold
  vi: nút bị cắt vẫn còn feature và threshold
base: accepted/repeated_search.py
replace:
  - old: |
      for key in ("feature", "threshold", "left", "right"):
    new: |
      for key in ("left", "right"):
