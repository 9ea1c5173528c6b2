name:
  en: a small gain treated as 0
  vi: coi độ lợi nhỏ là 0
points: 70-95
base: accepted/class_shares.py
replace:
  - old: return H(parent) - after
    new: |
      gain = H(parent) - after
      return gain if gain > 1e-4 else 0.0
