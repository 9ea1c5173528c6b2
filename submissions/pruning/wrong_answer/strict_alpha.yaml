name:
  en: keeping a link whose strength equals alpha
  vi: không cắt mắt xích có độ mạnh bằng đúng alpha
points: 70-95
base: accepted/repeated_search.py
replace:
  - old: |
      if g > alpha:
    new: |
      if g >= alpha:
