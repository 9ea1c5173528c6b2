name:
  en: a predict that returns a list
  vi: predict trả về list
points: 85-100
base: accepted/side_masks.py
replace:
  - old: return np.array([self.leaf_of(row)["value"] for row in X])
    new: return [self.leaf_of(row)["value"] for row in X]
