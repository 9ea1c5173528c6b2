name:
  en: keeping only the first cut of equally weak links
  vi: chỉ ghi lần cắt đầu tiên trong các mắt xích yếu như nhau
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      alphas.append(g)
      costs.append(cost(leaves(tree), n))
    new: |
      if g > alphas[-1] + 1e-12:
          alphas.append(g)
          costs.append(cost(leaves(tree), n))
