- name:
    en: a leaf takes the mean under squared error
    vi: với sai số bình phương, lá lấy trung bình
  hint:
    en: Average the targets of the leaf's own rows, repeated rows included. Do not round.
    vi: >-
      Hãy lấy trung bình các giá trị mục tiêu của chính lá đó, tính cả các hàng lặp lại. Đừng làm
      tròn.
  data:
    X: [[1.0], [1.0], [1.0], [1.0], [1.0], [9.0], [9.0], [9.0]]
    y: [1.0, 10.0, 1.0, 4.0, 2.0, 20.0, 21.0, 20.0]
    Q: [[0.0], [10.0]]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [3.6, 20.333333333333332]

- name:
    en: a leaf takes the median under absolute error
    vi: với sai số tuyệt đối, lá lấy trung vị
  hint:
    en: Sort the targets of the leaf's own rows, repeats included, and take the middle one.
    vi: Hãy sắp xếp các giá trị mục tiêu của chính lá đó, tính cả giá trị lặp, rồi lấy số đứng giữa.
  data:
    X: [[1.0], [1.0], [1.0], [1.0], [1.0], [9.0], [9.0], [9.0]]
    y: [1.0, 10.0, 1.0, 4.0, 2.0, 20.0, 21.0, 20.0]
    Q: [[0.0], [10.0]]
  steps:
    - run: tree = TreeRegressor(criterion="absolute_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [2.0, 20.0]

- name:
    en: the median of an even count
    vi: trung vị khi số hàng chẵn
  hint:
    en: Take the mean of the middle two targets, as np.median does.
    vi: Hãy lấy trung bình của hai giá trị đứng giữa, giống như np.median.
  data:
    X: [[1.0], [1.0], [1.0], [1.0]]
    y: [5.0, 0.0, 7.0, 2.0]
    Q: [[1.0]]
  steps:
    - run: tree = TreeRegressor(criterion="absolute_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [3.5]

- name:
    en: a single training row
    vi: chỉ có một hàng huấn luyện
  hint:
    en: The root is a leaf, and every query gets that row's target.
    vi: Gốc là lá, và mọi hàng cần dự đoán đều nhận giá trị mục tiêu của hàng đó.
  data:
    X: [[1.0]]
    y: [2.5]
    Q: [[0.0], [10.0]]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y)
    - run: tree.predict(Q.copy())
      equals: [2.5, 2.5]
    - run: tree.fit(X, np.array([123456.789]))
    - run: tree.predict(Q)
      equals: [123456.789, 123456.789]
