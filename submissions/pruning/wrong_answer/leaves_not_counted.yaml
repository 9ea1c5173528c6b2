name:
  en: a strength that is not divided by the leaves saved
  vi: không chia độ mạnh cho số lá bớt được
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: return (cost([node], n) - cost(below, n)) / (len(below) - 1)
    new: return cost([node], n) - cost(below, n)
