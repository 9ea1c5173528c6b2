name:
  en: no error for an unknown criterion
  vi: không báo lỗi khi criterion không hợp lệ
points: 70-95
base: accepted/class_shares.py
replace:
  - old: |
      if criterion not in ("gini", "entropy"):
          raise ValueError("unknown criterion")
    new: ""
