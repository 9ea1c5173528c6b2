name:
  en: entropy instead of Gini impurity
  vi: dùng entropy thay cho chỉ số Gini
points: 40-80
base: accepted/first_best.py
replace:
  - old: from collections import Counter
    new: |
      from collections import Counter
      from math import log2
  - old: |
      def gini(y):
    new: |
      def entropy(y):
  - old: return 1.0 - sum((count / len(y)) ** 2 for count in Counter(y.tolist()).values())
    new: return -sum(n / len(y) * log2(n / len(y)) for n in Counter(y.tolist()).values())
  - old: score = (len(left) * gini(left) + len(right) * gini(right)) / len(y)
    new: score = (len(left) * entropy(left) + len(right) * entropy(right)) / len(y)
  - old: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or gini(y) == 0:
    new: |
      if depth >= self.max_depth or len(y) < self.min_samples_split or entropy(y) == 0:
