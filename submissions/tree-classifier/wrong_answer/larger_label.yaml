name:
  en: a tied leaf that takes the larger label
  vi: khi hòa, lá chọn nhãn lớn hơn
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"label": self.classes[counts.argmax()], "proba": counts / len(y)}
    new: |
      leaf = {"label": max(zip(counts, self.classes))[1], "proba": counts / len(y)}
