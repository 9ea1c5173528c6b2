name:
  en: prune never cuts the root
  vi: prune không bao giờ cắt gốc
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      if g > alpha:
    new: |
      if g > alpha or node is tree:
