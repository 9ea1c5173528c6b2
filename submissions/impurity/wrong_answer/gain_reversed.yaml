name:
  en: the children's impurity minus the parent's
  vi: lấy độ vẩn đục của các con trừ đi của nút cha
points: 40-80
base: accepted/class_shares.py
replace:
  - old: return H(parent) - after
    new: return after - H(parent)
