name:
  en: a variance that divides by n - 1
  vi: phương sai chia cho n - 1
points: 40-80
base: accepted/side_masks.py
replace:
  - old: return (errors * sides).sum(axis=1) / n
    new: |
      divisor = np.maximum(n - 1, 1) if criterion == "squared_error" else n
      return (errors * sides).sum(axis=1) / divisor
