name:
  en: features cut to float32
  vi: ép đặc trưng về float32
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: self.tree = self.build(X.astype(np.float32), y, 0)
