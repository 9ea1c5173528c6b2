name:
  en: a fit that does not return self
  vi: fit không trả về self
points: 85-100
base: accepted/side_masks.py
replace:
  - old: return self
    new: ""
