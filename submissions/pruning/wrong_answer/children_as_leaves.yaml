name:
  en: a split's two children in place of all its leaves
  vi: dùng hai nút con thay cho mọi lá bên dưới
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: below = leaves(node)
    new: below = [node["left"], node["right"]]
