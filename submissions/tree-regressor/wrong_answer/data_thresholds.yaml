name:
  en: thresholds at data values instead of midpoints
  vi: lấy ngưỡng tại giá trị dữ liệu thay vì trung điểm
points: 70-95
base: accepted/side_masks.py
replace:
  - old: thresholds = (values[:-1] + values[1:]) / 2
    new: thresholds = values[:-1]
