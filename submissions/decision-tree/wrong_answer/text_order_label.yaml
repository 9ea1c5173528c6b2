name:
  en: tied labels compared as text
  vi: khi hòa, so sánh nhãn như chuỗi ký tự
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      leaf = {"label": labels[counts.argmax()]}
    new: |
      leaf = {"label": min(labels[counts == counts.max()], key=str)}
