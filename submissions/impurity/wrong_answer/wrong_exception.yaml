name:
  en: another exception than ValueError for an unknown criterion
  vi: ném ngoại lệ khác ValueError khi criterion không hợp lệ
points: 85-99
base: accepted/class_shares.py
replace:
  - old: |
      raise ValueError("unknown criterion")
    new: |
      raise KeyError(criterion)
