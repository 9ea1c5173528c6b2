name:
  en: iris is split without stratify
  vi: chia dữ liệu iris mà không phân tầng
base: accepted/loops_and_prints.py
replace:
  - old: stratify=iris.target
    new: stratify=None
