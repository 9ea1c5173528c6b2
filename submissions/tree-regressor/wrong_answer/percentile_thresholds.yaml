name:
  en: trying only some of the thresholds
  vi: chỉ thử một phần các ngưỡng
points: 70-95
base: accepted/side_masks.py
replace:
  - old: left = X[:, j] <= thresholds[:, None]
    new: |
      thresholds = thresholds[:: 1 + len(thresholds) // 100]
      left = X[:, j] <= thresholds[:, None]
