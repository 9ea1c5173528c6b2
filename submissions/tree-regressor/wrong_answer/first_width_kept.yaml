name:
  en: a number of features that is kept from the first fit
  vi: giữ lại số đặc trưng của lần fit đầu tiên
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: |
      self.width = min(getattr(self, "width", X.shape[1]), X.shape[1])
      self.tree = self.build(X, y, 0)
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in np.random.choice(X.shape[1], self.width, replace=False):
