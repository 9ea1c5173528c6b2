name:
  en: a max_depth of None that is compared with a number
  vi: đem max_depth bằng None so sánh với một số
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      if self.max_depth is not None and depth >= self.max_depth:
    new: |
      if depth >= self.max_depth:
