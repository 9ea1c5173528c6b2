name:
  en: a ValueError that is returned instead of raised
  vi: dùng return thay vì raise với ValueError
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: raise ValueError("Kich thuoc du lieu khong hop le")
    new: return ValueError("Kich thuoc du lieu khong hop le")
