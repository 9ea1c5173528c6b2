name:
  en: permutation importances scaled to add up to 1
  vi: chuẩn hóa độ quan trọng theo hoán vị cho tổng bằng 1
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: return result
    new: return result / (np.abs(result).sum() or 1)
