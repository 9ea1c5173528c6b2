name:
  en: midpoints of the whole column instead of the node's rows
  vi: lấy trung điểm trên cả cột thay vì các hàng của nút
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      def fit(self, X, y):
    new: |
      def fit(self, X, y):
          self.X = X
  - old: values = np.unique(X[:, j])
    new: values = np.unique(self.X[:, j])
