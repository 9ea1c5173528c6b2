name:
  en: negative importances raised to 0
  vi: đưa độ quan trọng âm về 0
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: result[j] = baseline - np.mean(scores)
    new: result[j] = max(baseline - np.mean(scores), 0)
