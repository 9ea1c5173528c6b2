name:
  en: searching the first feature only
  vi: chỉ thử đặc trưng đầu tiên
points: 40-80
base: accepted/side_masks.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in range(1):
