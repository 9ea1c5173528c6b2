name:
  en: a second fit that keeps the old tree
  vi: gọi fit lần thứ hai vẫn giữ cây cũ
points: 70-95
base: accepted/first_best.py
replace:
  - old: self.root = self._grow(X, y, 0)
    new: |
      if self.root is None:
          self.root = self._grow(X, y, 0)
