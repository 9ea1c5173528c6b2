name:
  en: each feature used only once on a path
  vi: mỗi đặc trưng chỉ được dùng một lần trên một nhánh
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def build(self, X, y, depth):
    new: |
      def build(self, X, y, depth, used=()):
  - old: |
      if len(thresholds):
    new: |
      if len(thresholds) and j not in used:
  - old: |
      "left": self.build(X[left], y[left], depth + 1),
      "right": self.build(X[~left], y[~left], depth + 1),
    new: |
      "left": self.build(X[left], y[left], depth + 1, (*used, j)),
      "right": self.build(X[~left], y[~left], depth + 1, (*used, j)),
