name:
  en: np.bincount on labels that may be far apart
  vi: dùng np.bincount cho các nhãn có thể cách nhau rất xa
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"label": self.classes[counts.argmax()],
    new: |
      leaf = {"label": np.bincount(y - y.min()).argmax() + y.min(),
