name:
  en: mean leaves under absolute error
  vi: lá lấy trung bình khi dùng sai số tuyệt đối
points: 70-95
base: accepted/side_masks.py
replace:
  - old: |
      leaf = {"value": np.mean(y) if self.criterion == "squared_error" else np.median(y)}
    new: |
      leaf = {"value": np.mean(y)}
