name:
  en: entropy as the default criterion
  vi: criterion mặc định là entropy
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      def __init__(self, criterion="gini", max_depth=None, min_samples_split=2, min_samples_leaf=1):
    new: |
      def __init__(self, criterion="entropy", max_depth=None, min_samples_split=2, min_samples_leaf=1):
