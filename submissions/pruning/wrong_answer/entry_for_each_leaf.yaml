name:
  en: an entry for each leaf that a cut saves
  vi: thêm một mục cho mỗi lá bớt được thay vì mỗi lần cắt
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      cut(node)
      alphas.append(g)
    new: |
      for _ in leaves(node)[2:]:
          alphas.append(g)
          costs.append(costs[-1] + g)
      cut(node)
      alphas.append(g)
