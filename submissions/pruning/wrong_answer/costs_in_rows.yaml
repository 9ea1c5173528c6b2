name:
  en: costs that are not divided by N
  vi: không chia chi phí cho N
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: return sum(node["samples"] / n * node["impurity"] for node in nodes)
    new: return sum(node["samples"] * node["impurity"] for node in nodes)
