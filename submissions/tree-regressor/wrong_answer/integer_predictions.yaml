name:
  en: predictions cut to the type of y
  vi: ép giá trị dự đoán về kiểu của y
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      def fit(self, X, y):
    new: |
      def fit(self, X, y):
          self.dtype = y.dtype
  - old: return np.array([self.leaf_of(row)["value"] for row in X])
    new: return np.array([self.leaf_of(row)["value"] for row in X], dtype=self.dtype)
