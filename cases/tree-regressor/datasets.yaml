# Seeded random sets, sized for a search of every threshold in plain Python. Every midpoint is an
# exact float, and no query lies on one.

- name:
    en: a noisy surface
    vi: một mặt cong có nhiễu
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  data:
    X: {file: surface.npz}
    y: {file: surface.npz}
    Q: {file: surface.npz}
    criterion: squared_error
    max_depth: 4
    min_samples_split: 2
    min_samples_leaf: 1
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=4, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: [-1.2916666666666667, 3.5972222222222223, 3.5972222222222223, 3.5972222222222223, 2.5625, 5.4375, 1.0989583333333333, 1.0989583333333333, 3.5972222222222223, -1.2916666666666667, -3.495, 3.5972222222222223, 3.5972222222222223, -0.4375, -3.495, -3.495, 1.0989583333333333, -1.2916666666666667, 1.0989583333333333, 3.5972222222222223, 1.0989583333333333, -1.25, 3.5972222222222223, -3.495, -1.2916666666666667, -3.495, 1.0989583333333333, 1.0989583333333333, -1.75, 1.0989583333333333, -1.2916666666666667, 3.5972222222222223, -3.495, 3.5972222222222223, -3.495, -2.25, 3.5972222222222223, 1.0989583333333333, 1.0989583333333333, 1.0989583333333333, -3.495, -3.495, -1.25, 3.5972222222222223, -1.75, -3.495, -1.25, -3.495, 2.5625, -3.495, -3.495, -3.495, 3.5972222222222223, 4.625, -3.495, 3.5972222222222223, -0.4375, 3.5972222222222223, -3.495, -6.0]
      check: valid_predictions

- name:
    en: outliers under absolute error
    vi: điểm ngoại lai với sai số tuyệt đối
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  data:
    X: {file: outliers.npz}
    y: {file: outliers.npz}
    Q: {file: outliers.npz}
    criterion: absolute_error
    max_depth: 4
    min_samples_split: 2
    min_samples_leaf: 4
  steps:
    - run: tree = TreeRegressor(criterion="absolute_error", max_depth=4, min_samples_split=2, min_samples_leaf=4)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: [2.875, 3.3125, 1.5, 1.5, -0.75, 1.5, -0.75, -1.875, -0.75, -0.75, 1.5, 1.875, -0.75, -0.75, -4.625, 1.5, 2.875, -2.625, -0.75, 1.5, -0.75, 1.875, 1.5, -0.75, -0.75, 1.875, 2.875, -2.625, -2.625, -2.625, 4.4375, -1.875, -2.625, 2.875, -2.625, -0.75, -0.75, 1.5, -0.3125, -0.75]
      check: valid_predictions

- name:
    en: the size of a full tree
    vi: kích thước của cây mọc hết cỡ
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  data:
    X: {file: full-tree.npz}
    y: {file: full-tree.npz}
    criterion: squared_error
    max_depth: null
    min_samples_split: 2
    min_samples_leaf: 1
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=None, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: "[tree.get_depth(), tree.get_n_leaves()]"
      recorded: [8, 39]
      check: valid_size

- name:
    en: random targets and a deep tree
    vi: giá trị mục tiêu ngẫu nhiên và cây sâu
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  hidden: true
  generator: noisy_surface
  data:
    X: {file: hidden-noise.npz}
    y: {file: hidden-noise.npz}
    Q: {file: hidden-noise.npz}
    criterion: absolute_error
    max_depth: null
    min_samples_split: 2
    min_samples_leaf: 1
  steps:
    - run: tree = TreeRegressor(criterion=criterion, max_depth=max_depth, min_samples_split=min_samples_split, min_samples_leaf=min_samples_leaf)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: [-1.375, -0.75, -0.875, -0.5, 0.5, -1.875, -1.25, -0.5, 1.125, 0.625, -1.125, -1.375, -0.375, -0.125, -0.75, 0.75, -1.25, 0.625, 0.75, 2.5, 2.0, -0.125, -1.75, -1.25, -1.75, -0.5, 2.5, -0.5, 0.625, -0.875, 1.125, 1.125, 1.75, 2.0, 2.5, 2.0, -1.375, -1.25, 1.75, -0.875, -0.125, 3.125, -1.25, 3.125, -0.375, -1.25, -0.75, -1.375, 1.625, 1.75, -1.375, -0.125, -1.75, -1.375, 1.75, 1.75, 1.625, -1.25, -1.25, -1.375]
      check: valid_predictions

- name:
    en: features with few values
    vi: đặc trưng có ít giá trị
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  hidden: true
  generator: small_grid
  data:
    X: {file: hidden-few-values.npz}
    y: {file: hidden-few-values.npz}
    Q: {file: hidden-few-values.npz}
    criterion: squared_error
    max_depth: 5
    min_samples_split: 12
    min_samples_leaf: 3
  steps:
    - run: tree = TreeRegressor(criterion=criterion, max_depth=max_depth, min_samples_split=min_samples_split, min_samples_leaf=min_samples_leaf)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: [1.4583333333333333, 5.51, 2.9609375, 5.51, 1.4583333333333333, -1.25, 5.51, -0.546875, -0.546875, -1.9642857142857142, 1.8636363636363635, 3.65625, 5.51, 1.4583333333333333, 1.875, 2.9609375, -4.610294117647059, 1.875, -2.986111111111111, 1.875, -1.8571428571428572, 5.51, 5.51, -2.986111111111111, -2.986111111111111, -4.610294117647059, -2.46875, 5.51, 1.4583333333333333, 5.51, -4.610294117647059, -2.986111111111111, -1.1785714285714286, 1.4583333333333333, -1.1785714285714286, 1.4583333333333333, 2.9609375, -4.610294117647059, 5.51, 1.8636363636363635, -2.46875, -2.46875, 1.8636363636363635, 1.8636363636363635, 3.6041666666666665, 1.4583333333333333, 5.51, -2.46875, -4.610294117647059, 2.9609375, 2.9609375, -2.986111111111111, 2.9609375, 1.2596153846153846, -4.610294117647059, 3.6041666666666665, 1.4583333333333333, 2.4375, 1.4583333333333333, 5.51]
      check: valid_predictions

- name:
    en: the size of a tree under every limit
    vi: kích thước của cây khi đặt mọi giới hạn
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  hidden: true
  data:
    X: {file: hidden-limits.npz}
    y: {file: hidden-limits.npz}
    criterion: absolute_error
    max_depth: 6
    min_samples_split: 9
    min_samples_leaf: 3
  steps:
    - run: tree = TreeRegressor(criterion="absolute_error", max_depth=6, min_samples_split=9, min_samples_leaf=3)
    - run: tree.fit(X, y)
    - run: "[tree.get_depth(), tree.get_n_leaves()]"
      recorded: [6, 14]
      check: valid_size

- name:
    en: 260 features
    vi: 260 đặc trưng
  hint:
    en: >-
      Search every column, however many there are. Only the last one parts these rows well.
    vi: >-
      Hãy duyệt mọi cột, dù có bao nhiêu đi nữa. Chỉ cột cuối tách tốt các hàng này.
  hint_covers: [first_feature_only]
  data:
    y: [3.0, 3.0, 7.0, 7.0]
  steps:
    - run: X = np.tile([[1.0], [3.0], [1.0], [3.0]], 260)
    - run: X[:, 259] = [1, 2, 3, 4]
    - run: Q = np.zeros((2, 260))
    - run: Q[1, 259] = 5
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=2, min_samples_split=3, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [3.0, 7.0]

- name:
    en: 520 distinct values, the first set
    vi: 520 giá trị khác nhau, bộ thứ nhất
  hint: &every_threshold
    en: >-
      Try the midpoint of every two neighbours, however many there are.
    vi: >-
      Hãy thử trung điểm của mọi cặp giá trị liền kề, dù có bao nhiêu đi nữa.
  hidden: true
  data: {cut: 109}
  steps: &one_cut
    - run: X = np.arange(520.0).reshape(-1, 1)
    - run: y = np.where(X[:, 0] <= cut, 3.0, 7.0)
    - run: leaf = min(cut, 518 - cut)
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=1, min_samples_split=2, min_samples_leaf=leaf)
    - run: tree.fit(X.copy(), y)
    - run: tree.predict(X[[cut, cut + 1]])
      equals: [3.0, 7.0]

- name:
    en: 520 distinct values, the second set
    vi: 520 giá trị khác nhau, bộ thứ hai
  hint: *every_threshold
  hidden: true
  data: {cut: 223}
  steps: *one_cut

- name:
    en: 520 distinct values, the third set
    vi: 520 giá trị khác nhau, bộ thứ ba
  hint: *every_threshold
  hidden: true
  data: {cut: 278}
  steps: *one_cut

- name:
    en: 520 distinct values, the fourth set
    vi: 520 giá trị khác nhau, bộ thứ tư
  hint: *every_threshold
  hidden: true
  data: {cut: 287}
  steps: *one_cut
