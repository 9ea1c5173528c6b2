name:
  en: a cut node whose other keys are set to None
  vi: gán None cho các khóa của nút bị cắt thay vì xóa
points: 85-100
base: accepted/repeated_search.py
replace:
  - old: |
      if g > alpha:
          break
      cut(node)
    new: |
      if g > alpha:
          break
      cut(node)
      done.append(node)
  - old: tree = copy.deepcopy(tree)
    new: tree, done = copy.deepcopy(tree), []
  - old: return tree
    new: |
      for node in done:
          node.update(left=None, right=None)
      return tree
