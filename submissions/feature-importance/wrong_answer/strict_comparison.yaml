name:
  en: < instead of <= at a threshold
  vi: dùng < thay cho <= khi so với ngưỡng
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: node = node["left"] if x[node["feature"]] <= node["threshold"] else node["right"]
    new: node = node["left"] if x[node["feature"]] < node["threshold"] else node["right"]
