name:
  en: an extra constructor parameter before min_samples_split
  vi: hàm khởi tạo có thêm một tham số đứng trước min_samples_split
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def __init__(self, max_depth=3, min_samples_split=2):
    new: |
      def __init__(self, max_depth=3, verbose=False, min_samples_split=2):
