name:
  en: features turned into float32
  vi: đổi đặc trưng sang float32
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      def permutation_importances(tree, X, y, shuffles):
    new: |
      def permutation_importances(tree, X, y, shuffles):
          X = X.astype(np.float32)
