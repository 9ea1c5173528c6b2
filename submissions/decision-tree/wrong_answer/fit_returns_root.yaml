name:
  en: a fit that does not return self
  vi: fit không trả về self
points: 85-99
base: accepted/first_best.py
replace:
  - old: return self
    new: return self.root
