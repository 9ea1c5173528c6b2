name:
  en: a fit that does not return self
  vi: fit không trả về self
base: accepted/side_masks.py
replace:
  - old: return self
    new: ""
