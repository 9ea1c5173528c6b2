name:
  en: a predict that returns floats
  vi: predict trả về số thực
points: 85-100
base: accepted/side_masks.py
replace:
  - old: return np.array([self.leaf_of(row)["label"] for row in X])
    new: return np.array([self.leaf_of(row)["label"] for row in X], dtype=float)
