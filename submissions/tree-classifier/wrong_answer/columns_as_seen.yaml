name:
  en: probability columns in the order that labels first appear
  vi: xếp các cột xác suất theo thứ tự nhãn xuất hiện
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.classes = np.unique(y)
    new: |
      self.classes = np.unique(y)
      self.columns = np.unique(y, return_index=True)[1].argsort()
  - old: return np.array([self.leaf_of(row)["proba"] for row in X])
    new: return np.array([self.leaf_of(row)["proba"][self.columns] for row in X])
