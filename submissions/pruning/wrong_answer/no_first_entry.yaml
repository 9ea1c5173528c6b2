name:
  en: a path without its entry for the whole tree
  vi: thiếu mục đầu tiên ứng với cây ban đầu
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: alphas, costs = [0.0], [cost(leaves(tree), n)]
    new: alphas, costs = [], []
