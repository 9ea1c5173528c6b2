name:
  en: Gini impurities that are not weighted by the size of each side
  vi: không nhân Gini của mỗi nhánh với tỉ lệ số mẫu
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      def weighted_gini(sides, y):
    new: |
      def mean_gini(sides, y):
  - old: total = total + size / len(y) * impurity
    new: total = total + impurity / 2
  - old: scores = weighted_gini(X[:, j] <= thresholds[:, None], y)
    new: scores = mean_gini(X[:, j] <= thresholds[:, None], y)
