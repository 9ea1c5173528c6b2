name:
  en: testing for equal targets by a computed variance
  vi: kiểm tra nút thuần nhất bằng phương sai tính ra
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if len(y) < self.min_samples_split or len(set(y)) == 1:
    new: |
      if len(y) < self.min_samples_split or np.var(y) == 0:
