name:
  en: counts in place of probabilities
  vi: trả về số hàng thay vì xác suất
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"label": self.classes[counts.argmax()], "proba": counts / len(y)}
    new: |
      leaf = {"label": self.classes[counts.argmax()], "proba": counts.astype(float)}
