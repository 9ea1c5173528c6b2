name:
  en: a fit that returns the root node instead of self
  vi: fit trả về nút gốc thay vì self
base: accepted/first_best.py
replace:
  - old: return self
    new: return self.root
