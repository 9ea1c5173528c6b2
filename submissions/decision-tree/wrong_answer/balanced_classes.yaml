name:
  en: classes weighted by their rarity
  vi: gán trọng số cho các lớp theo độ hiếm
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: one_hot = (y[:, None] == classes).astype(float)
    new: |
      one_hot = (y[:, None] == classes).astype(float)
      one_hot *= len(y) / len(classes) / one_hot.sum(axis=0)
  - old: size = side.sum(axis=1)
    new: size = counts.sum(axis=1)
