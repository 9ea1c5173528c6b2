name:
  en: the cost before each cut instead of after it
  vi: ghi chi phí trước khi cắt thay vì sau khi cắt
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      g, node = weakest(tree)
      cut(node)
    new: g, node = weakest(tree)
  - old: costs.append(cost(leaves(tree), n))
    new: |
      costs.append(cost(leaves(tree), n))
      cut(node)
