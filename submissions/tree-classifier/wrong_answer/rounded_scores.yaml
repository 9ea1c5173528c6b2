name:
  en: scores that are rounded before they are compared
  vi: làm tròn điểm trước khi so sánh
points: 70-95
base: accepted/side_masks.py
replace:
  - old: options += [(s, j, t) for s, t in zip(scores.round(12), thresholds[allowed])]
    new: options += [(s, j, t) for s, t in zip(scores.round(4), thresholds[allowed])]
