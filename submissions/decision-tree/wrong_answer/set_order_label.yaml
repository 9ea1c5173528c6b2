name:
  en: a tied leaf decided by the order of a set
  vi: khi hòa, lá chọn nhãn theo thứ tự của set
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      labels, counts = np.unique(y, return_counts=True)
      return int(labels[np.argmax(counts)])
    new: |
      labels = y.tolist()
      return max(set(labels), key=labels.count)
