name:
  en: pruning_path cuts the tree that it was given
  vi: pruning_path cắt thẳng trên cây truyền vào
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: tree, n = copy.deepcopy(tree), tree["samples"]
    new: n = tree["samples"]
