name:
  en: an extra constructor parameter before max_depth
  vi: hàm khởi tạo có thêm một tham số đứng trước max_depth
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      def __init__(self, max_depth=3, min_samples_split=2):
    new: |
      def __init__(self, random_state=None, max_depth=3, min_samples_split=2):
