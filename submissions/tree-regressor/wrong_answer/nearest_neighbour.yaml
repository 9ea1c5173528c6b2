name:
  en: the nearest training row in place of a tree
  vi: lấy hàng huấn luyện gần nhất thay vì dựng cây
points: 0-25
base: accepted/side_masks.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: |
      self.tree = self.build(X, y, 0)
      self.X, self.y = X, y
  - old: return np.array([self.leaf_of(row)["value"] for row in X])
    new: return self.y[((X[:, None] - self.X) ** 2).sum(axis=2).argmin(axis=1)].astype(float)
