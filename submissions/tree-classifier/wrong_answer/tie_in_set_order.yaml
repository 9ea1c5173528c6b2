name:
  en: a tied leaf that takes the first label of a set
  vi: khi hòa, lá chọn nhãn đứng đầu trong set
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"label": self.classes[counts.argmax()],
    new: |
      leaf = {"label": max(set(y), key=list(y).count),
