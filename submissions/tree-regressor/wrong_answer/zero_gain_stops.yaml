name:
  en: stopping when the best split does not lower the impurity
  vi: dừng khi phép tách tốt nhất không làm giảm độ vẩn đục
points: 70-95
base: accepted/side_masks.py
replace:
  - old: score, j, t = split
    new: |
      score, j, t = split
      if score > impurity(np.ones((1, len(y)), dtype=bool), y, self.criterion)[0] - 1e-9:
          return leaf
