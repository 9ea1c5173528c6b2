name:
  en: ties between scores that are found with np.isclose
  vi: tìm điểm hòa bằng np.isclose
points: 70-95
base: accepted/side_masks.py
replace:
  - old: return min(options, default=None)
    new: |
      lowest = min(options, default=None)
      return next((option for option in options if np.isclose(option[0], lowest[0])), None)
