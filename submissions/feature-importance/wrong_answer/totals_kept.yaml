name:
  en: totals that carry over from one call to the next
  vi: giữ lại tổng của lần gọi trước
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      def feature_importances(tree, n_features):
          totals = np.zeros(n_features)
    new: |
      def feature_importances(tree, n_features, kept={}):
          totals = kept.setdefault(n_features, np.zeros(n_features))
