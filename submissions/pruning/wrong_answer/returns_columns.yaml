name:
  en: alphas and costs as columns
  vi: trả về alphas và costs dạng cột
points: 85-100
base: accepted/repeated_search.py
replace:
  - old: return alphas, costs
    new: return [[g] for g in alphas], [[c] for c in costs]
