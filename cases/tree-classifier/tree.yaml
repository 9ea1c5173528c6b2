# Either feature parts these rows in one split, so a tree with any one fault passes. But the
# nearest rows to Q[1] have the other answer.

- name:
    en: a threshold decides, not the nearest row
    vi: ngưỡng quyết định kết quả, không phải hàng gần nhất
  hint:
    en: >-
      Grow a tree in fit, and follow its tests in predict. Either feature splits these rows at 2,
      and Q[1] is above 2 in both.
    vi: >-
      Hãy dựng cây trong fit, rồi đi theo các phép so sánh của cây trong predict. Đặc trưng nào cũng
      tách các hàng này tại 2, và Q[1] lớn hơn 2 ở cả hai đặc trưng.
  hint_for: WA
  hint_covers: [nearest_neighbour]
  data:
    X: [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [3.0, 90.0], [3.0, 90.0], [90.0, 3.0],
        [90.0, 3.0]]
    y: [0, 0, 0, 0, 1, 1, 1, 1]
    Q: [[0.0, 0.0], [4.0, 4.0], [95.0, 95.0]]
  steps:
    - run: tree = TreeClassifier(criterion="gini", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1, 1]
