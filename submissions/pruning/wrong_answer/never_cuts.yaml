name:
  en: a tree that is never cut
  vi: không cắt nút nào
points: 0-25
base: accepted/repeated_search.py
replace:
  - old: |
      [cost(leaves(tree), n)]
      while "left" in tree:
    new: |
      [cost(leaves(tree), n)]
      while False:
  - old: |
      if g > alpha:
    new: |
      if True:
