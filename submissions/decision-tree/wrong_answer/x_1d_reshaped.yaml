name:
  en: a 1D X reshaped instead of refused
  vi: tự đổi X 1 chiều thành cột thay vì báo lỗi
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def fit(self, X, y):
    new: |
      def fit(self, X, y):
          if X.ndim == 1:
              X = X.reshape(-1, 1)
