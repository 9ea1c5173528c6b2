name:
  en: counting only the first two children
  vi: chỉ tính hai nút con đầu tiên
points: 70-95
base: accepted/class_shares.py
replace:
  - old: after = sum(len(child) / len(parent) * H(child) for child in children)
    new: after = sum(len(child) / len(parent) * H(child) for child in children[:2])
