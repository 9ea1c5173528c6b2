# Seeded random sets, sized for a search of every threshold in plain Python. Every midpoint is an
# exact float, and no query lies on one.

- name:
    en: three overlapping classes
    vi: ba lớp chồng lấn
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  data:
    X: {file: three-classes.npz}
    y: {file: three-classes.npz}
    Q: {file: three-classes.npz}
    criterion: gini
    max_depth: 4
    min_samples_split: 2
    min_samples_leaf: 1
  steps:
    - run: tree = TreeClassifier(criterion="gini", max_depth=4, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 2, 0, 1, 2, 0, 0, 0, 1, 0, 1, 1, 0, 2, 0, 0, 0, 1, 1, 2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 1]
      check: valid_labels

- name:
    en: probabilities by entropy
    vi: xác suất khi tách theo entropy
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  data:
    X: {file: probabilities.npz}
    y: {file: probabilities.npz}
    Q: {file: probabilities.npz}
    criterion: entropy
    max_depth: 4
    min_samples_split: 2
    min_samples_leaf: 4
  steps:
    - run: tree = TreeClassifier(criterion="entropy", max_depth=4, min_samples_split=2, min_samples_leaf=4)
    - run: tree.fit(X, y)
    - run: tree.predict_proba(Q)
      recorded: {file: recorded/50f4aaedc780.npy}
      check: valid_probabilities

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
    criterion: entropy
    max_depth: null
    min_samples_split: 2
    min_samples_leaf: 1
  steps:
    - run: tree = TreeClassifier(criterion="entropy", max_depth=None, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: "[tree.get_depth(), tree.get_n_leaves()]"
      recorded: [7, 17]
      check: valid_size

- name:
    en: random labels and a deep tree
    vi: nhãn ngẫu nhiên và cây sâu
  hint:
    en: >-
      Any tree that the statement allows passes. Mend the small cases first: they show which rule
      is broken.
    vi: >-
      Cây nào đúng theo đề cũng được chấp nhận. Hãy sửa các trường hợp nhỏ trước: chúng cho biết
      quy tắc nào bị sai.
  hidden: true
  generator: overlapping_blobs
  data:
    X: {file: hidden-noise.npz}
    y: {file: hidden-noise.npz}
    Q: {file: hidden-noise.npz}
    criterion: entropy
    max_depth: null
    min_samples_split: 2
    min_samples_leaf: 1
  steps:
    - run: tree = TreeClassifier(criterion=criterion, max_depth=max_depth, min_samples_split=min_samples_split, min_samples_leaf=min_samples_leaf)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: [2, 1, 0, 1, 3, 1, 1, 2, 2, 0, 3, 1, 2, 1, 1, 2, 2, 3, 2, 2, 2, 1, 1, 3, 2, 2, 1, 2, 0, 2, 1, 3, 1, 3, 0, 0, 2, 2, 0, 0, 1, 2, 3, 2, 3, 3, 3, 2, 2, 2, 2, 1, 1, 3, 3, 2, 2, 1, 2, 2]
      check: valid_labels

- name:
    en: probabilities on features with few values
    vi: xác suất khi đặc trưng có ít giá trị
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
    criterion: gini
    max_depth: 5
    min_samples_split: 12
    min_samples_leaf: 3
  steps:
    - run: tree = TreeClassifier(criterion=criterion, max_depth=max_depth, min_samples_split=min_samples_split, min_samples_leaf=min_samples_leaf)
    - run: tree.fit(X, y)
    - run: tree.predict_proba(Q)
      recorded: {file: recorded/4a21d32903e2.npy}
      check: valid_probabilities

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
    criterion: gini
    max_depth: 6
    min_samples_split: 9
    min_samples_leaf: 3
  steps:
    - run: tree = TreeClassifier(criterion="gini", max_depth=6, min_samples_split=9, min_samples_leaf=3)
    - run: tree.fit(X, y)
    - run: "[tree.get_depth(), tree.get_n_leaves()]"
      recorded: [6, 18]
      check: valid_size

- name:
    en: 260 features
    vi: 260 đặc trưng
  hint:
    en: >-
      Search every column, however many there are. Only the last one parts these rows well.
    vi: >-
      Hãy duyệt mọi cột, dù có bao nhiêu đi nữa. Chỉ cột cuối tách tốt các hàng này.
  data:
    y: [0, 0, 1, 1]
  steps:
    - run: X = np.tile([[1.0], [3.0], [1.0], [3.0]], 260)
    - run: X[:, 259] = [1, 2, 3, 4]
    - run: Q = np.zeros((2, 260))
    - run: Q[1, 259] = 5
    - run: tree = TreeClassifier(criterion="gini", max_depth=2, min_samples_split=3, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1]

- name:
    en: 264 classes
    vi: 264 lớp
  hint:
    en: >-
      There can be any number of classes, and each counts in the impurity and in the vote. The best
      split here is on x[1].
    vi: >-
      Số lớp có thể nhiều tùy ý, và lớp nào cũng được tính khi đo độ vẩn đục lẫn khi chọn nhãn.
      Phép tách tốt nhất ở đây là theo x[1].
  data:
    rows: [[1.0, 1.0], [1.0, 2.0], [2.0, 1.0]]
    last_labels: [260, 260, 260, 260, 260, 261, 261, 261, 262, 262, 263, 263]
    Q: [[3.0, 3.0], [0.0, 0.0]]
  steps:
    - run: X = np.repeat(rows, [260, 5, 7], axis=0)
    - run: y = np.append(np.arange(260), last_labels)
    - run: tree = TreeClassifier(criterion="gini", max_depth=1, min_samples_split=270, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [260, 261]

# With the two in thresholds.yaml, these make six cuts among 519. A random draw of up to 256
# thresholds holds all six less than once in 69 times, and never under the commonest seeds.
# The large leaves spare a correct solution the scoring of most thresholds.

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
    - run: y = np.where(X[:, 0] <= cut, 0, 1)
    - run: leaf = min(cut, 518 - cut)
    - run: tree = TreeClassifier(criterion="gini", max_depth=1, min_samples_split=2, min_samples_leaf=leaf)
    - run: tree.fit(X.copy(), y)
    - run: tree.predict(X[[cut, cut + 1]])
      equals: [0, 1]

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
