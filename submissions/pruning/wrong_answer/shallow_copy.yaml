name:
  en: prune cuts a shallow copy, which shares its children
  vi: prune cắt trên bản sao nông, vẫn dùng chung nút con với cây gốc
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: tree = copy.deepcopy(tree)
    new: tree = copy.copy(tree)
