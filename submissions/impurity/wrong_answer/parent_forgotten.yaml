name:
  en: the children's impurity instead of the gain
  vi: trả về độ vẩn đục của các con thay cho độ lợi
points: 40-80
base: accepted/class_shares.py
replace:
  - old: return H(parent) - after
    new: return after
