name:
  en: prune stops after one cut
  vi: prune dừng sau một lần cắt
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: |
      tree = copy.deepcopy(tree)
      while "left" in tree:
    new: |
      tree = copy.deepcopy(tree)
      if "left" in tree:
  - old: |
      if g > alpha:
          break
      cut(node)
    new: |
      if g <= alpha:
          cut(node)
