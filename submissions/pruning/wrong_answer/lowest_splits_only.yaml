name:
  en: cutting only splits whose children are both leaves
  vi: chỉ cắt những nút có hai con đều là lá
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: links = [(strength(node, tree["samples"]), node) for node in splits(tree)]
    new: |
      links = [(strength(node, tree["samples"]), node) for node in splits(tree)]
      links = [link for link in links if len(leaves(link[1])) == 2]
