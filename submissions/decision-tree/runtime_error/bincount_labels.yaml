name:
  en: np.bincount on the raw labels
  vi: dùng np.bincount trực tiếp trên nhãn
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      labels, counts = np.unique(y, return_counts=True)
      return int(labels[np.argmax(counts)])
    new: return int(np.bincount(y).argmax())
