name:
  en: leaving out labels with a small share
  vi: bỏ qua các nhãn có tỉ lệ nhỏ
points: 70-95
base: accepted/class_shares.py
replace:
  - old: |
      return np.unique(y, return_counts=True)[1] / len(y)
    new: |
      p = np.unique(y, return_counts=True)[1] / len(y)
      return p[p > 0.001]
