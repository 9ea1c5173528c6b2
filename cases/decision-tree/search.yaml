- name:
    en: every feature is tried
    vi: thử mọi đặc trưng
  hint:
    en: >-
      Search all the columns, the first and the last included, and keep the best split of all.
      Here one column in twelve tells the labels apart.
    vi: >-
      Hãy duyệt mọi cột, kể cả cột đầu và cột cuối, rồi giữ phép tách tốt nhất. Ở đây chỉ một
      trong mười hai cột phân biệt được các nhãn.
  data:
    y: [0, 0, 1, 1]
  steps:
    - run: X = np.tile([[1.0], [3.0], [1.0], [3.0]], 12)
    - run: X[:, 11] = [1, 2, 3, 4]
    - run: Q = np.zeros((2, 12))
    - run: Q[1, 11] = 5
    - run: tree = DecisionTreeClassifierScratch(max_depth=2, min_samples_split=2)
    - run: tree.fit(X.copy(), y.copy())
    - run: tree.predict(Q.copy())
      equals: [0, 1]
    # The useful column takes each other place, so no choice of fewer columns is safe.
    - run: |
        missed_columns = []
        for j in range(11):
            tree = DecisionTreeClassifierScratch(max_depth=2, min_samples_split=2)
            tree.fit(np.roll(X, j + 1, axis=1), y.copy())
            labels = tree.predict(np.roll(Q, j + 1, axis=1))
            if not np.array_equal(np.ravel(labels), [0, 1]):
                missed_columns.append(j)
    - run: missed_columns
      equals: []

- name:
    en: a constant column is passed over
    vi: bỏ qua cột hằng
  hint:
    en: >-
      A threshold that leaves one side empty is skipped, and the search goes on to the next
      column.
    vi: Ngưỡng làm một nhánh rỗng thì bị bỏ qua, và việc tìm kiếm vẫn tiếp tục ở cột kế tiếp.
  hint_covers: [constant_feature_stops]
  data:
    X: [[5.0, 8.0], [5.0, 1.0], [5.0, 9.0], [5.0, 2.0]]
    y: [1, 0, 1, 0]
    Q: [[5.0, 1.5], [5.0, 8.5]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1]

# From here on, each query lies outside the training rows, where its label shows which split
# came first. So no case needs a limit on the depth, and a mistake in stopping, ties or thresholds
# passes them all.

- name:
    en: each side is weighted by its size
    vi: mỗi nhánh có trọng số theo số hàng
  hint:
    en: >-
      Score a split as (n_left * gini_left + n_right * gini_right) / n. The best first split here
      is x[0] <= 3.
    vi: >-
      Điểm của phép tách là (n_left * gini_left + n_right * gini_right) / n. Phép tách đầu tiên
      tốt nhất ở đây là x[0] <= 3.
  data:
    X: [[1.0, 1.0], [3.0, 1.0], [3.0, 3.0], [3.0, 4.0], [4.0, 1.0], [4.0, 3.0], [4.0, 5.0],
        [5.0, 6.0]]
    y: [0, 2, 2, 0, 0, 1, 1, 1]
    Q: [[0.0, 7.0], [7.0, 7.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1]

- name:
    en: the impurity is Gini, not entropy
    vi: độ vẩn đục là Gini, không phải entropy
  hint:
    en: Use 1 - sum(p ** 2). Gini chooses x[0] <= 2 first here, and entropy chooses another split.
    vi: >-
      Hãy dùng 1 - sum(p ** 2). Ở đây Gini chọn x[0] <= 2 trước tiên, còn entropy chọn phép tách
      khác.
  data:
    X: [[1.0, 3.0], [2.0, 7.0], [3.0, 4.0], [5.0, 2.0], [5.0, 3.0], [5.0, 4.0], [5.0, 6.0],
        [7.0, 7.0]]
    y: [2, 2, 1, 1, 2, 1, 0, 0]
    Q: [[0.0, 0.0], [0.0, 8.0], [8.0, 8.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [2, 2, 0]

- name:
    en: the impurity is Gini, not the error rate
    vi: độ vẩn đục là Gini, không phải tỉ lệ sai
  hint:
    en: >-
      Use 1 - sum(p ** 2), not 1 - max(p). Gini chooses x[0] <= 2 first here, though another split
      gets more rows right.
    vi: >-
      Hãy dùng 1 - sum(p ** 2) thay vì 1 - max(p). Ở đây Gini chọn x[0] <= 2 trước tiên, dù có
      phép tách khác đoán đúng nhiều hàng hơn.
  data:
    X: [[1.0, 3.0], [2.0, 2.0], [2.0, 3.0], [3.0, 1.0], [3.0, 2.0], [3.0, 4.0], [3.0, 4.0],
        [4.0, 2.0], [4.0, 3.0], [4.0, 4.0]]
    y: [1, 1, 1, 1, 0, 0, 0, 2, 1, 1]
    Q: [[0.0, 0.0], [0.0, 5.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 1]

- name:
    en: Gini sums over every class
    vi: Gini tính trên mọi lớp
  hint:
    en: >-
      2 * p * (1 - p) holds for two classes only. With all three, the best first split is x[1] <=
      3.
    vi: >-
      Công thức 2 * p * (1 - p) chỉ đúng với hai lớp. Tính đủ ba lớp thì phép tách đầu tiên tốt
      nhất là x[1] <= 3.
  data:
    X: [[1.0, 3.0], [3.0, 7.0], [4.0, 2.0], [5.0, 1.0], [6.0, 3.0], [6.0, 4.0], [6.0, 7.0],
        [7.0, 2.0], [7.0, 3.0]]
    y: [0, 2, 0, 0, 0, 1, 1, 0, 2]
    Q: [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 0, 1]

- name:
    en: the lowest weighted Gini wins
    vi: phép tách có Gini trọng số thấp nhất thắng
  hint:
    en: >-
      In each side, p is a count divided by the rows of that side, and Gini is 1 - sum(p ** 2).
      Weight each side by its own size, and take the lowest score.
    vi: >-
      Trong mỗi nhánh, p là số hàng của một nhãn chia cho số hàng của nhánh đó, và Gini là 1 -
      sum(p ** 2). Lấy trọng số mỗi nhánh theo số hàng của chính nó, rồi chọn điểm thấp nhất.
  # These labels were chosen so that each of twenty other scores goes wrong on at least one set.
  hint_covers: [swapped_weights]
  data:
    X: [[1.0, 2.0], [2.0, 5.0], [3.0, 1.0], [4.0, 7.0], [5.0, 4.0], [6.0, 10.0], [7.0, 3.0],
        [8.0, 9.0], [9.0, 12.0], [10.0, 6.0], [11.0, 11.0], [12.0, 8.0]]
    y1: [0, 0, 1, 0, 1, 1, 0, 2, 2, 0, 0, 0]
    y2: [0, 0, 1, 2, 1, 2, 1, 2, 1, 0, 2, 1]
    y3: [0, 2, 1, 2, 2, 2, 2, 1, 1, 0, 1, 2]
    y4: [1, 1, 0, 1, 2, 2, 0, 0, 2, 0, 2, 0]
    y5: [1, 1, 1, 1, 0, 0, 2, 1, 2, 1, 2, 0]
    Q: [[0.0, 13.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y1)
    - run: tree.predict(Q.copy())
      equals: [1]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y2)
    - run: tree.predict(Q.copy())
      equals: [2]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y3)
    - run: tree.predict(Q.copy())
      equals: [1]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y4)
    - run: tree.predict(Q.copy())
      equals: [2]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y5)
    - run: tree.predict(Q.copy())
      equals: [1]
