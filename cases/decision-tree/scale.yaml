# The search that the statement describes is quadratic, and it must pass in plain Python.
# These sets are sized for that. The first two were drawn from a seeded random generator.

- name:
    en: 3,000 rows to predict
    vi: dự đoán 3000 hàng
  hint:
    en: >-
      Trying every threshold is fast enough. Count the labels once for each threshold, and build
      the tree in fit, not in predict.
    vi: >-
      Thử mọi ngưỡng vẫn đủ nhanh. Với mỗi ngưỡng chỉ đếm nhãn một lần, và dựng cây trong fit chứ
      không phải trong predict.
  hint_for: TLE
  data:
    X: {file: queries-3000.npz}
    y: {file: queries-3000.npz}
    Q: {file: queries-3000.npz}
    max_depth: 4
    min_samples_split: 2
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=4, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: {file: queries-3000.npz, key: predicted}
      check: some_valid_tree

- name:
    en: 2,000 rows with few distinct values
    vi: 2000 hàng có ít giá trị khác nhau
  hint:
    en: >-
      Trying every threshold is fast enough. Count the labels once for each threshold, and build
      the tree in fit, not in predict.
    vi: >-
      Thử mọi ngưỡng vẫn đủ nhanh. Với mỗi ngưỡng chỉ đếm nhãn một lần, và dựng cây trong fit chứ
      không phải trong predict.
  hint_for: TLE
  hidden: true
  data:
    X: {file: hidden-tall.npz}
    y: {file: hidden-tall.npz}
    Q: {file: hidden-tall.npz}
    max_depth: 3
    min_samples_split: 20
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=3, min_samples_split=20)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: {file: hidden-tall.npz, key: predicted}
      check: some_valid_tree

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
    - run: tree = DecisionTreeClassifierScratch(max_depth=2, min_samples_split=3)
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
  hidden: true
  data:
    rows: [[1.0, 1.0], [1.0, 2.0], [2.0, 1.0]]
    last_labels: [260, 260, 260, 260, 260, 261, 261, 261, 262, 262, 263, 263]
    Q: [[3.0, 3.0], [0.0, 0.0]]
  steps:
    - run: X = np.repeat(rows, [260, 5, 7], axis=0)
    - run: y = np.append(np.arange(260), last_labels)
    - run: tree = DecisionTreeClassifierScratch(max_depth=1, min_samples_split=270)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [260, 261]

# With the two in splits.yaml, these make six cuts among 519. A random draw of up to 256
# thresholds holds all six less than once in 69 times, and never under the commonest seeds.
# The labels alternate, so it saves nothing to try only the places where they change.

- name:
    en: 520 distinct values, the first set
    vi: 520 giá trị khác nhau, bộ thứ nhất
  hint: &every_threshold
    en: >-
      Try every threshold, however many there are. That is fast enough if you count the labels once
      for each.
    vi: >-
      Hãy thử mọi ngưỡng, dù có bao nhiêu đi nữa. Cách này vẫn đủ nhanh nếu với mỗi ngưỡng bạn chỉ
      đếm nhãn một lần.
  hidden: true
  data: {cut: 109}
  steps: &one_cut
    - run: X = np.arange(520.0).reshape(-1, 1)
    - run: y = np.arange(520) % 2
    - run: "y[cut - 19 : cut + 21] = np.repeat([0, 1], 20)"
    - run: tree = DecisionTreeClassifierScratch(max_depth=1, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(np.array([[cut - 0.01], [cut + 1]]))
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
