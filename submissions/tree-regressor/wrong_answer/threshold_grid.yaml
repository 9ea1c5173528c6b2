name:
  en: trying only some of the thresholds
  vi: chỉ thử một phần các ngưỡng
points: 70-95
base: accepted/side_masks.py
replace:
  - old: left = X[:, j] <= thresholds[:, None]
    new: |
      if len(thresholds) > 256:
          thresholds = thresholds[np.arange(256) * len(thresholds) // 256]
      left = X[:, j] <= thresholds[:, None]
