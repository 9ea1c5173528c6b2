name:
  en: a tied leaf that takes the larger label
  vi: khi hòa, lá chọn nhãn lớn hơn
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      leaf = {"label": labels[counts.argmax()]}
    new: |
      leaf = {"label": max(zip(counts, labels))[1]}
