name:
  en: leaves that know only the labels 0 and 1
  vi: lá chỉ xử lý hai nhãn 0 và 1
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: |
      leaf = {"label": labels[counts.argmax()]}
    new: |
      leaf = {"label": int((y == 1).sum() > (y == 0).sum())}
