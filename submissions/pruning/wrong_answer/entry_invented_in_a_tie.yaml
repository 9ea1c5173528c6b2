name:
  en: an entry inside a tie that no cut gives
  vi: thêm một mục không ứng với lần cắt nào khi có hòa
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      cut(node)
      alphas.append(g)
    new: |
      tied = [other for other in splits(tree) if strength(other, n) < g + 1e-12]
      if len(tied) > 1 and len(leaves(node)) > 2:
          alphas.append(g)
          costs.append(costs[-1] + g)
      cut(node)
      alphas.append(g)
