name:
  en: extra text after the error message
  vi: thông báo lỗi có thừa ký tự ở cuối
base: accepted/dict_nodes.py
replace:
  - old: raise ValueError("Kich thuoc du lieu khong hop le")
    new: raise ValueError("Kich thuoc du lieu khong hop le.")
