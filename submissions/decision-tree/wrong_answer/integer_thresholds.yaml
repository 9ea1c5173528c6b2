name:
  en: thresholds cut down to integers
  vi: ép ngưỡng về số nguyên
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      "threshold": t,
    new: |
      "threshold": int(t),
