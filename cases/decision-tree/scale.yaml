# The search that the statement describes is quadratic, and it must pass in plain Python.
# These seeded random sets are sized for that.

- name:
    en: 200 rows of 4 features
    vi: 200 hàng, 4 đặc trưng
  hint:
    en: >-
      Trying every threshold is fast enough. Count the labels once for each threshold, and build
      the tree in fit, not in predict.
    vi: >-
      Thử mọi ngưỡng vẫn đủ nhanh. Với mỗi ngưỡng chỉ đếm nhãn một lần, và dựng cây trong fit chứ
      không phải trong predict.
  hint_for: TLE
  data:
    X: {file: rows-200.npz}
    y: {file: rows-200.npz}
    Q: {file: rows-200.npz}
    max_depth: 3
    min_samples_split: 2
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=3, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: {file: rows-200.npz, key: predicted}
      check: some_valid_tree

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
    max_depth: 4
    min_samples_split: 20
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=4, min_samples_split=20)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: {file: hidden-tall.npz, key: predicted}
      check: some_valid_tree

- name:
    en: 30 features
    vi: 30 đặc trưng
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
    X: {file: hidden-wide.npz}
    y: {file: hidden-wide.npz}
    Q: {file: hidden-wide.npz}
    max_depth: 2
    min_samples_split: 2
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=2, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      recorded: {file: hidden-wide.npz, key: predicted}
      check: some_valid_tree
