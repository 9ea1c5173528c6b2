name:
  en: a tied leaf decided by a random draw
  vi: khi hòa, lá chọn nhãn ngẫu nhiên
points: 70-95
base: accepted/first_best.py
replace:
  - old: return int(labels[np.argmax(counts)])
    new: return int(np.random.default_rng(11).choice(labels[counts == counts.max()]))
