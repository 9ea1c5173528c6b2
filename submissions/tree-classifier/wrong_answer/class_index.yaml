name:
  en: a label's position in place of the label
  vi: trả về vị trí của nhãn thay vì chính nhãn đó
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"label": self.classes[counts.argmax()], "proba": counts / len(y)}
    new: |
      leaf = {"label": counts.argmax(), "proba": counts / len(y)}
