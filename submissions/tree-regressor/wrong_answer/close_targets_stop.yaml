name:
  en: taking targets that are close to be the same
  vi: coi các giá trị mục tiêu sát nhau là bằng nhau
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if len(y) < self.min_samples_split or len(set(y)) == 1:
    new: |
      if len(y) < self.min_samples_split or np.allclose(y, y[0]):
