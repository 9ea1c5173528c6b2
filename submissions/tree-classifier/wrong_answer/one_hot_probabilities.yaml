name:
  en: probabilities that are only 0 or 1
  vi: xác suất chỉ nhận giá trị 0 hoặc 1
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"label": self.classes[counts.argmax()], "proba": counts / len(y)}
    new: |
      leaf = {"label": self.classes[counts.argmax()], "proba": np.eye(len(counts))[counts.argmax()]}
