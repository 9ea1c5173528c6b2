name:
  en: constructor parameters in the wrong order
  vi: các tham số của hàm khởi tạo bị đảo thứ tự
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def __init__(self, max_depth=3, min_samples_split=2):
    new: |
      def __init__(self, min_samples_split=2, max_depth=3):
