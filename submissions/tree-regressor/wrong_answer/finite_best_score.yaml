name:
  en: starting the best score at a large number, not at infinity
  vi: khởi tạo điểm tốt nhất bằng một số lớn thay vì vô cực
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if len(y) < self.min_samples_split or len(set(y)) == 1:
    new: |
      if len(y) < self.min_samples_split or np.all(y == y[0]):
  - old: |
      if split is None:
    new: |
      if split is None or split[0] >= 1e9:
