name:
  en: a cut node takes its larger child's label
  vi: nút bị cắt lấy nhãn của nút con lớn hơn
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      def cut(node):
    new: |
      def cut(node):
          node["label"] = max(node["left"], node["right"], key=lambda child: child["samples"])["label"]
