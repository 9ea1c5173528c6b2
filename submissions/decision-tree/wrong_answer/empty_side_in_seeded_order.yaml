name:
  en: a threshold with an empty side that wins a tie and ends the branch
  vi: ngưỡng có một nhánh rỗng được chọn khi hòa và làm cây dừng lại
points: 70-95
base: accepted/first_best.py
replace:
  - old: |
      for j in range(X.shape[1]):
    new: |
      for j in np.random.default_rng(0).permutation(X.shape[1]):
  - old: |
      if len(left) == 0 or len(right) == 0:
          continue
    new: ""
  - old: |
      if split is None:
    new: |
      if (X[:, split[0]] <= split[1]).all():
