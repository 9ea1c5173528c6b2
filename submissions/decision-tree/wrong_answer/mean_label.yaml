name:
  en: a leaf that takes the rounded mean of its labels
  vi: lá lấy trung bình làm tròn của các nhãn
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: |
      leaf = {"label": labels[counts.argmax()]}
    new: |
      leaf = {"label": int(np.ceil(y.mean() - 0.5))}
