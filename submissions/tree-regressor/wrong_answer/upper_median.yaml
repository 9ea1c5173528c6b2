name:
  en: the upper of the middle two as the median
  vi: lấy số lớn hơn trong hai số đứng giữa làm trung vị
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"value": np.mean(y) if self.criterion == "squared_error" else np.median(y)}
    new: |
      leaf = {"value": np.mean(y) if self.criterion == "squared_error" else float(sorted(y)[len(y) // 2])}
