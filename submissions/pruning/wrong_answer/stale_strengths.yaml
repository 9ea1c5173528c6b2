name:
  en: strengths that are not measured again after a cut
  vi: không tính lại độ mạnh sau mỗi lần cắt
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: alphas, costs = [0.0], [cost(leaves(tree), n)]
    new: |
      alphas, costs = [0.0], [cost(leaves(tree), n)]
      first = {id(node): strength(node, n) for node in splits(tree)}
  - old: |
      g, node = weakest(tree)
      cut(node)
    new: |
      node = min(splits(tree), key=lambda node: first[id(node)])
      g = first[id(node)]
      cut(node)
