name:
  en: midpoints of the whole column instead of the node's rows
  vi: lấy trung điểm trên cả cột thay vì các hàng của nút
points: 70-95
base: accepted/side_masks.py
replace:
  - old: self.classes = np.unique(y)
    new: |
      self.classes = np.unique(y)
      self.X = X
  - old: values = np.unique(X[:, j])
    new: values = np.unique(self.X[:, j])
