- name:
    en: integer targets of any sign, by both criteria
    vi: giá trị mục tiêu nguyên có dấu bất kỳ, theo cả hai tiêu chí
  hint:
    en: >-
      A leaf may hold 0 or a negative number, and the mean or the median of integers need not be
      whole.
    vi: >-
      Lá có thể mang giá trị 0 hoặc âm, và trung bình hay trung vị của các số nguyên chưa chắc là số
      nguyên.
  data:
    X: [[1.0], [1.0], [5.0], [5.0], [9.0], [9.0]]
    y: [-9, -6, 0, 0, 4, 5]
    Q: [[1.0], [5.0], [9.0]]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y.copy())
    - run: tree.predict(Q.copy())
      equals: [-7.5, 0.0, 4.5]
    - run: tree = TreeRegressor(criterion="absolute_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [-7.5, 0.0, 4.5]

- name:
    en: a second fit with many more features
    vi: lần fit thứ hai có nhiều đặc trưng hơn hẳn
  hint:
    en: >-
      Each fit searches all the features of its own X, and keeps nothing from the fit before. Here
      feature j alone parts the second X in one split.
    vi: >-
      Mỗi lần fit phải thử mọi đặc trưng của X mới và không giữ lại gì từ lần trước. Ở đây chỉ đặc
      trưng j tách gọn được X thứ hai trong một lần.
  data:
    y: [3.0, 3.0, 7.0, 7.0]
  steps:
    - run: |
        answers = []
        for j in range(12):
            tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
            tree.fit(np.array([[1.0], [1.0], [3.0], [3.0]]), y[::-1].copy())
            X = np.tile([[1.0], [3.0], [1.0], [3.0]], 12)
            X[:, j] = [1.0, 2.0, 8.0, 9.0]
            tree.fit(X, y.copy())
            answers += list(np.ravel(tree.predict(np.outer([0, 9], np.eye(12)[j]))))
    - run: answers
      equals: [3.0, 7.0, 3.0, 7.0, 3.0, 7.0, 3.0, 7.0, 3.0, 7.0, 3.0, 7.0, 3.0, 7.0, 3.0, 7.0, 3.0,
               7.0, 3.0, 7.0, 3.0, 7.0, 3.0, 7.0]

- name:
    en: a second fit with fewer features and one leaf
    vi: lần fit thứ hai có ít đặc trưng hơn và chỉ một lá
  hint:
    en: After a second fit, a tree must be just like a new one that was given the same data.
    vi: Sau lần fit thứ hai, cây phải giống hệt một cây mới được học trên cùng dữ liệu đó.
  data:
    X: [[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [3.0, 3.0, 3.0], [3.0, 3.0, 3.0]]
    y: [3.0, 3.0, 7.0, 7.0]
    X2: [[1.0], [1.0]]
    y2: [3.0, 3.0]
    Q: [[0.0], [4.0]]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: fresh = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.get_depth(), tree.get_n_leaves()
    - run: tree.fit(X2.copy(), y2.copy())
    - run: fresh.fit(X2, y2)
    - run: tree.predict(Q)
      equals: [3.0, 3.0]
    - run: tree.get_depth() - fresh.get_depth()
      equals: 0
    - run: tree.get_n_leaves() - fresh.get_n_leaves()
      equals: 0

- name:
    en: another tree changes nothing in this one
    vi: cây khác không làm thay đổi cây này
  hint:
    en: Keep every setting and all that fit learns on self, and do not change a setting during fit.
    vi: >-
      Hãy lưu mọi tham số và mọi thứ mà fit học được trong self, và đừng sửa tham số trong lúc fit.
  data:
    X: [[1.0], [2.0], [3.0], [4.0]]
    y: [1.0, 3.0, 7.0, 3.0]
  steps:
    - run: one = TreeRegressor(criterion="squared_error", max_depth=1, min_samples_split=3, min_samples_leaf=1)
    - run: one.fit(X.copy(), y.copy())
    - run: before = np.array(one.predict(X.copy()))
    - run: two = TreeRegressor(criterion="absolute_error", max_depth=0, min_samples_split=9, min_samples_leaf=9)
    - run: two.fit(X.copy(), y + 1)
    - run: np.array_equal(one.predict(X.copy()), before)
      equals: true
    - run: one.fit(X.copy(), y)
    - run: np.array_equal(one.predict(X), before)
      equals: true

- name:
    en: the defaults are those of the statement
    vi: các giá trị mặc định đúng như đề bài
  hint:
    en: The defaults are criterion="squared_error", min_samples_split=2 and min_samples_leaf=1.
    vi: Giá trị mặc định là criterion="squared_error", min_samples_split=2 và min_samples_leaf=1.
  data:
    X: [[1.0], [2.0], [3.0], [4.0]]
    y: [1.0, 3.0, 7.0, 3.0]
    X2: [[1.0], [2.0]]
    y2: [3.0, 7.0]
  steps:
    - run: tree = TreeRegressor(max_depth=1)
    - run: named = TreeRegressor(criterion="squared_error", max_depth=1, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y.copy())
    - run: named.fit(X.copy(), y)
    - run: np.array_equal(tree.predict(X.copy()), named.predict(X))
      equals: true
    - run: tree = TreeRegressor(max_depth=5)
    - run: named = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X2.copy(), y2.copy())
    - run: named.fit(X2.copy(), y2)
    - run: np.array_equal(tree.predict(X2.copy()), named.predict(X2))
      equals: true
