name:
  en: random shuffles instead of the given ones
  vi: tự xáo ngẫu nhiên thay vì dùng các hoán vị đã cho
points: 40-80
base: accepted/recursive_sums.py
replace:
  - old: Z[:, j] = X[s, j]
    new: Z[:, j] = np.random.permutation(X[:, j])
