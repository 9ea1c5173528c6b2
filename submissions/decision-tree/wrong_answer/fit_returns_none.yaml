name:
  en: a fit that does not return self
  vi: fit không trả về self
base: accepted/first_best.py
replace:
  - old: return self
    new: ""
