name:
  en: rounded alphas
  vi: làm tròn alpha
base: accepted/repeated_search.py
replace:
  - old: alphas.append(g)
    new: alphas.append(round(g, 6))
