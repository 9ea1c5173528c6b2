name:
  en: a default min_samples_split above 2
  vi: min_samples_split mặc định lớn hơn 2
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def __init__(self, max_depth=3, min_samples_split=2):
    new: |
      def __init__(self, max_depth=3, min_samples_split=3):
