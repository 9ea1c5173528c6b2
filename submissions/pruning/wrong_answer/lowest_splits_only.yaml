# It shares its name with leaves_not_counted, since the two give the same answers on every tree.
name:
  en: cutting only the lowest splits, or not dividing a strength by L - 1
  vi: chỉ cắt các nút tách thấp nhất, hoặc không chia độ mạnh cho L - 1
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: links = [(strength(node, tree["samples"]), node) for node in splits(tree)]
    new: |
      links = [(strength(node, tree["samples"]), node) for node in splits(tree)]
      links = [link for link in links if len(leaves(link[1])) == 2]
