name:
  en: rounded alphas
  vi: làm tròn alpha
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: alphas.append(g)
    new: alphas.append(round(g, 6))
