name:
  en: misclassification error instead of Gini impurity
  vi: dùng tỉ lệ phân loại sai thay cho chỉ số Gini
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      def weighted_gini(sides, y):
    new: |
      def weighted_error(sides, y):
  - old: impurity = 1 - ((counts / size[:, None]) ** 2).sum(axis=1)
    new: impurity = 1 - counts.max(axis=1) / size
  - old: scores = weighted_gini(X[:, j] <= thresholds[:, None], y)
    new: scores = weighted_error(X[:, j] <= thresholds[:, None], y)
