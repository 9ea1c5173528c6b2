name:
  en: cutting from the root down instead of the weakest link first
  vi: cắt từ gốc xuống thay vì cắt mắt xích yếu nhất trước
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: |
      while "left" in tree:
          g, node = weakest(tree)
          if g > alpha:
              break
          cut(node)
    new: |
      for node in splits(tree):
          if strength(node, tree["samples"]) <= alpha:
              cut(node)
