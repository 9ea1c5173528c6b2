name:
  en: a tree that never splits
  vi: cây không bao giờ tách
points: 0-25
base: accepted/side_masks.py
replace:
  - old: split = self.best_split(X, y)
    new: split = None
