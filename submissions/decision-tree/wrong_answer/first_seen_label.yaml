name:
  en: a tied leaf that takes the first label seen
  vi: khi hòa, lá chọn nhãn xuất hiện trước
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      labels, counts = np.unique(y, return_counts=True)
      return int(labels[np.argmax(counts)])
    new: return Counter(y.tolist()).most_common(1)[0][0]
