name:
  en: dividing by a split's own samples instead of the root's
  vi: chia cho samples của nút tách thay vì của gốc
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: links = [(strength(node, tree["samples"]), node) for node in splits(tree)]
    new: links = [(strength(node, node["samples"]), node) for node in splits(tree)]
