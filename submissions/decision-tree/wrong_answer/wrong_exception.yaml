name:
  en: an exception other than ValueError
  vi: ném ngoại lệ khác ValueError
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: raise ValueError("Kich thuoc du lieu khong hop le")
    new: raise Exception("Kich thuoc du lieu khong hop le")
