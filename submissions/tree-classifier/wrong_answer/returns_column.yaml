name:
  en: a predict that returns a column
  vi: predict trả về mảng dạng cột
points: 85-100
base: accepted/side_masks.py
replace:
  - old: return np.array([self.leaf_of(row)["label"] for row in X])
    new: return np.array([self.leaf_of(row)["label"] for row in X]).reshape(-1, 1)
