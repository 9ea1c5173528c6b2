name:
  en: the split with the highest Gini impurity instead of the lowest
  vi: chọn phân tách có Gini lớn nhất thay vì nhỏ nhất
points: 40-80
base: accepted/dict_nodes.py
replace:
  - old: options.append((scores.min(), j, thresholds[scores.argmin()]))
    new: options.append((scores.max(), j, thresholds[scores.argmax()]))
  - old: score, j, t = min(options)
    new: score, j, t = max(options)
