name:
  en: a default max_depth above 3
  vi: max_depth mặc định lớn hơn 3
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def __init__(self, max_depth=3, min_samples_split=2):
    new: |
      def __init__(self, max_depth=4, min_samples_split=2):
