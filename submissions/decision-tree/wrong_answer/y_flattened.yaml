name:
  en: a 2D y flattened instead of refused
  vi: tự làm phẳng y 2 chiều thay vì báo lỗi
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def fit(self, X, y):
    new: |
      def fit(self, X, y):
          y = y.ravel()
