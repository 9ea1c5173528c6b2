# It shares its name with lowest_splits_only, since the two give the same answers on every tree.
name:
  en: cutting only the lowest splits, or not dividing a strength by L - 1
  vi: chỉ cắt các nút tách thấp nhất, hoặc không chia độ mạnh cho L - 1
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: return (cost([node], n) - cost(below, n)) / (len(below) - 1)
    new: return cost([node], n) - cost(below, n)
