# Each query lies outside the training rows, where its label shows which split came first. So these
# cases need no limit on the depth, and a mistake in stopping, ties or thresholds passes them.

- name:
    en: each side is weighted by its size
    vi: mỗi nhánh có trọng số theo số hàng
  hint:
    en: >-
      Score a split as (n_left * gini_left + n_right * gini_right) / n. The best first split here
      is x[0] <= 2.
    vi: >-
      Điểm của phép tách là (n_left * gini_left + n_right * gini_right) / n. Phép tách đầu tiên
      tốt nhất ở đây là x[0] <= 2.
  data:
    X: [[1.0, 3.0], [2.0, 2.0], [2.0, 2.0], [2.0, 3.0], [3.0, 1.0], [3.0, 1.0], [3.0, 2.0],
        [3.0, 3.0]]
    y: [0, 1, 1, 0, 2, 2, 0, 2]
    Q: [[0.0, 0.0], [0.0, 4.0], [4.0, 0.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 0, 2]

- name:
    en: the impurity is Gini, not entropy
    vi: độ vẩn đục là Gini, không phải entropy
  hint:
    en: Use 1 - sum(p ** 2). Gini chooses x[0] <= 1 first here, and entropy chooses another split.
    vi: >-
      Hãy dùng 1 - sum(p ** 2). Ở đây Gini chọn x[0] <= 1 trước tiên, còn entropy chọn phép tách
      khác.
  data:
    X: [[1.0, 2.0], [2.0, 1.0], [2.0, 4.0], [3.0, 1.0], [3.0, 3.0], [3.0, 4.0], [4.0, 1.0],
        [4.0, 3.0], [4.0, 4.0]]
    y: [0, 2, 0, 2, 2, 2, 1, 0, 2]
    Q: [[0.0, 0.0], [0.0, 5.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 0]

- name:
    en: the impurity is Gini, not the error rate
    vi: độ vẩn đục là Gini, không phải tỉ lệ sai
  hint:
    en: >-
      Use 1 - sum(p ** 2), not 1 - max(p). Gini chooses x[1] <= 3 first here, though another split
      gets more rows right.
    vi: >-
      Hãy dùng 1 - sum(p ** 2) thay vì 1 - max(p). Ở đây Gini chọn x[1] <= 3 trước tiên, dù có
      phép tách khác đoán đúng nhiều hàng hơn.
  data:
    X: [[1.0, 1.0], [1.0, 3.0], [2.0, 2.0], [3.0, 1.0], [3.0, 3.0], [4.0, 3.0], [4.0, 4.0]]
    y: [0, 1, 1, 1, 0, 0, 2]
    Q: [[0.0, 0.0], [5.0, 0.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 0]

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
    X: [[1.0, 1.0], [1.0, 3.0], [1.0, 4.0], [1.0, 4.0], [2.0, 3.0], [2.0, 4.0], [3.0, 3.0]]
    y: [2, 2, 1, 1, 0, 1, 0]
    Q: [[0.0, 0.0], [0.0, 5.0], [5.0, 0.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [2, 1, 0]

- name:
    en: the lowest weighted Gini wins
    vi: phép tách có Gini trọng số thấp nhất thắng
  hint:
    en: >-
      In each side, p is a count divided by the rows of that side, and Gini is 1 - sum(p ** 2).
      Weight both sides by their sizes, and take the lowest score.
    vi: >-
      Trong mỗi nhánh, p là số hàng của một nhãn chia cho số hàng của nhánh đó, và Gini là 1 -
      sum(p ** 2). Lấy trọng số hai nhánh theo số hàng, rồi chọn điểm thấp nhất.
  # These labels were chosen so that each of twenty other scores goes wrong on at least one set.
  data:
    X: [[1.0, 1.0], [1.0, 2.0], [1.0, 3.0], [2.0, 1.0], [2.0, 2.0], [2.0, 3.0], [3.0, 1.0],
        [3.0, 2.0], [3.0, 3.0], [3.0, 4.0], [4.0, 3.0], [4.0, 4.0]]
    y1: [0, 1, 2, 0, 1, 2, 1, 1, 1, 1, 0, 1]
    y2: [2, 1, 0, 0, 0, 2, 0, 0, 1, 2, 2, 2]
    y3: [1, 0, 2, 1, 1, 2, 0, 2, 0, 0, 2, 2]
    y4: [1, 2, 2, 0, 2, 0, 0, 1, 1, 0, 2, 0]
    y5: [0, 0, 2, 2, 2, 0, 0, 1, 0, 1, 0, 1]
    Q: [[0.0, 5.0], [5.0, 0.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y1)
    - run: tree.predict(Q.copy())
      equals: [2, 0]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y2)
    - run: tree.predict(Q.copy())
      equals: [0, 0]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y3)
    - run: tree.predict(Q.copy())
      equals: [2, 0]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y4)
    - run: tree.predict(Q.copy())
      equals: [0, 0]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X.copy(), y5)
    - run: tree.predict(Q.copy())
      equals: [1, 0]
