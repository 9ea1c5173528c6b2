name:
  en: a plain mean of the children, whatever their sizes
  vi: lấy trung bình các nút con mà không tính trọng số
points: 40-80
base: accepted/class_shares.py
replace:
  - old: after = sum(len(child) / len(parent) * H(child) for child in children)
    new: after = np.mean([H(child) for child in children if len(child)])
