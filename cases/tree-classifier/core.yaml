# A main idea that is wrong fails one of these, and a missed rule fails none: no case here has a
# tie, a query near a threshold, or a limit that is only just reached.

- name:
    en: the useful feature may be any of them
    vi: đặc trưng hữu ích có thể nằm ở bất kỳ cột nào
  hint:
    en: >-
      Search every feature in every node, not one or a random few. Here feature j alone parts the
      rows in one split.
    vi: >-
      Ở mỗi nút, hãy thử mọi đặc trưng chứ không chỉ một hay vài đặc trưng ngẫu nhiên. Ở đây chỉ đặc
      trưng j tách gọn được các hàng trong một lần.
  hint_for: WA
  hint_covers: [first_feature_only]
  data:
    y: [0, 0, 1, 1]
  steps:
    - run: |
        answers = []
        for j in range(12):
            X = np.tile([[1.0], [3.0], [1.0], [3.0]], 12)
            X[:, j] = [1.0, 2.0, 8.0, 9.0]
            tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
            tree.fit(X, y.copy())
            answers += list(np.ravel(tree.predict(np.outer([0, 9], np.eye(12)[j]))))
    - run: answers
      equals: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1]

- name:
    en: max_depth holds the tree back
    vi: max_depth giới hạn độ lớn của cây
  hint:
    en: With max_depth=2 there are 4 leaves at most, so 16 rows cannot each get their own answer.
    vi: Với max_depth=2, cây có tối đa 4 lá, nên 16 hàng không thể nhận 16 kết quả khác nhau.
  hint_for: WA
  hint_covers: [depth_ignored]
  steps:
    - run: X = np.arange(16.0).reshape(-1, 1)
    - run: y = np.arange(16)
    - run: tree = TreeClassifier(criterion="entropy", max_depth=2, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y)
    - run: len(np.unique(tree.predict(X))) < 16
      equals: true

- name:
    en: a larger side counts for more
    vi: nhánh nhiều hàng hơn có trọng số lớn hơn
  hint:
    en: >-
      Multiply each side's impurity by its share of the rows, once. The root has two splits, and the
      one on x[0] is better.
    vi: >-
      Hãy nhân độ vẩn đục của mỗi nhánh với tỉ lệ hàng của nhánh đó, đúng một lần. Gốc có hai phép
      tách, và phép tách theo x[0] tốt hơn.
  hint_for: WA
  data:
    X: [[0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [0.0, 1.0],
        [0.0, 1.0]]
    y: [1, 1, 0, 0, 1, 2, 1, 1]
    X2: [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0],
         [0.0, 1.0]]
    y2: [0, 1, 1, 2, 2, 0, 0, 2]
    Q: [[1.0, 1.0], [2.0, 2.0]]
  steps:
    - run: tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q.copy())
      equals: [0, 0]
    - run: tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X2, y2)
    - run: tree.predict(Q)
      equals: [2, 2]

- name:
    en: Gini impurity ranks the splits
    vi: so sánh các phép tách theo Gini
  hint:
    en: >-
      With criterion="gini", the impurity is 1 - sum(p ** 2), over all the labels. The root has two
      splits, and the one on x[0] is better.
    vi: >-
      Với criterion="gini", độ vẩn đục là 1 - sum(p ** 2), tính trên mọi nhãn. Gốc có hai phép tách,
      và phép tách theo x[0] tốt hơn.
  hint_for: WA
  data:
    X: [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0],
        [0.0, 1.0]]
    y: [1, 2, 2, 1, 1, 0, 0, 2]
    X2: [[0.0, 0.0], [0.0, 1.0], [0.0, 0.0], [1.0, 0.0], [0.0, 0.0], [0.0, 1.0], [1.0, 0.0],
         [0.0, 1.0], [0.0, 1.0], [1.0, 0.0], [0.0, 0.0]]
    y2: [0, 1, 1, 2, 0, 1, 0, 1, 0, 2, 0]
    X3: [[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0], [0.0, 0.0], [0.0, 0.0]]
    y3: [1, 2, 2, 0, 0, 0, 1]
    Q: [[1.0, 1.0], [2.0, 2.0]]
  steps:
    - run: tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q.copy())
      equals: [1, 1]
    - run: tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X2, y2)
    - run: tree.predict(Q.copy())
      equals: [2, 2]
    - run: tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X3, y3)
    - run: tree.predict(Q)
      equals: [2, 2]

- name:
    en: entropy ranks the splits
    vi: so sánh các phép tách theo entropy
  hint:
    en: >-
      With criterion="entropy", the impurity is -sum(p * log2(p)), over the labels with p > 0. The
      root has two splits, and the one on x[0] is better.
    vi: >-
      Với criterion="entropy", độ vẩn đục là -sum(p * log2(p)), chỉ tính các nhãn có p > 0. Gốc có
      hai phép tách, và phép tách theo x[0] tốt hơn.
  hint_for: WA
  data:
    X: [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 0.0],
        [0.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]
    y: [0, 0, 0, 1, 1, 2, 2, 1, 1, 1, 2]
    X2: [[0.0, 0.0], [0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0],
         [0.0, 1.0], [0.0, 1.0]]
    y2: [0, 1, 0, 0, 2, 0, 1, 2, 2]
    Q: [[1.0, 1.0], [2.0, 2.0]]
  steps:
    - run: tree = TreeClassifier(criterion="entropy", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q.copy())
      equals: [2, 2]
    - run: tree = TreeClassifier(criterion="entropy", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X2, y2)
    - run: tree.predict(Q)
      equals: [0, 0]
