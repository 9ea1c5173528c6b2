name:
  en: impurities that are not weighted by samples
  vi: không nhân độ vẩn đục với tỉ lệ số hàng
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: return sum(node["samples"] / n * node["impurity"] for node in nodes)
    new: return sum(node["impurity"] for node in nodes)
