name:
  en: np.bincount on labels shifted by their minimum
  vi: dùng np.bincount trên nhãn đã trừ đi nhãn nhỏ nhất
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      labels, counts = np.unique(y, return_counts=True)
      return int(labels[np.argmax(counts)])
    new: return int(np.bincount(y - y.min()).argmax() + y.min())
