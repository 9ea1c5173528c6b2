name:
  en: the shuffled accuracy minus the original one
  vi: lấy độ chính xác sau khi xáo trừ đi độ chính xác gốc
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: result[j] = baseline - np.mean(scores)
    new: result[j] = np.mean(scores) - baseline
