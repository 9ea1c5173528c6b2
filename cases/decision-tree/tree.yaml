# Most points require this case, so a tree with any of the usual mistakes must pass it.
# Nearest rows, class means and the most common label all fail.

- name:
    en: thresholds decide, not distances
    vi: ngưỡng quyết định nhãn, không phải khoảng cách
  hint:
    en: >-
      Send each row down a tree of tests x[j] <= t. Either column parts these labels at -1, so
      [-3, -3] gets 0, although its nearest rows have the label 1.
    vi: >-
      Hãy cho mỗi hàng đi qua một cây gồm các phép so sánh x[j] <= t. Cột nào cũng tách được hai
      nhãn tại -1, nên [-3, -3] nhận nhãn 0 dù các hàng gần nó nhất mang nhãn 1.
  data:
    X: [[-90.0, -1.0], [-80.0, -2.0], [-2.0, -80.0], [-1.0, -90.0], [1.0, 1.0], [2.0, 2.0],
        [3.0, 3.0], [60.0, 60.0], [107.0, 107.0]]
    y: [0, 0, 0, 0, 1, 1, 1, 1, 1]
    Q: [[-3.0, -3.0], [-85.0, -85.0], [200.0, 200.0], [3.0, 3.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 0, 1, 1]
