name:
  en: an error message that differs from the statement's
  vi: thông báo lỗi không đúng nguyên văn đề bài
points: 85-99
base: accepted/dict_nodes.py
replace:
  - old: raise ValueError("Kich thuoc du lieu khong hop le")
    new: raise ValueError("Kich thuoc du lieu khong hop le.")
