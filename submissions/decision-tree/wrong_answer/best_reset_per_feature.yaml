name:
  en: a best score that is reset for each feature
  vi: đặt lại điểm tốt nhất mỗi khi sang đặc trưng mới
points: 40-80
base: accepted/first_best.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in range(X.shape[1]):
          lowest = np.inf
