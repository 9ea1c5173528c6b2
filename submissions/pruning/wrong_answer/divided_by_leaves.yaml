name:
  en: dividing by L instead of L - 1
  vi: chia cho L thay vì L - 1
points: 40-80
base: accepted/repeated_search.py
replace:
  - old: return (cost([node], n) - cost(below, n)) / (len(below) - 1)
    new: return (cost([node], n) - cost(below, n)) / len(below)
