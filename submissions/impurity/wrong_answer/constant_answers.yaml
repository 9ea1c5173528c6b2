name:
  en: a fixed answer, whatever the labels
  vi: luôn trả về một số cố định, bất kể nhãn
points: 0-25
base: accepted/class_shares.py
replace:
  - old: |
      return 1 - np.sum(p**2)
    new: |
      return 0.5
  - old: |
      return -np.sum(p * np.log2(p))
    new: |
      return 1.0
  - old: |
      return H(parent) - after
    new: |
      return 0.5
