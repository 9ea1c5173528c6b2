name:
  en: absolute error measured from the mean
  vi: đo sai số tuyệt đối từ trung bình thay vì trung vị
points: 40-80
base: accepted/side_masks.py
replace:
  - old: |
      ordered = np.sort(np.where(sides, y, np.inf))
      errors = np.abs(y - ordered[np.arange(len(n)), n // 2][:, None])
    new: errors = np.abs(y - (sides @ y / n)[:, None])
