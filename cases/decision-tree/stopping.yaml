- name:
    en: max_depth=0 gives a single leaf
    vi: max_depth=0 cho cây chỉ có một lá
  hint:
    en: The root has depth 0, so it is a leaf at once. 0 does not mean "no limit".
    vi: Gốc có độ sâu 0 nên trở thành lá ngay. 0 không có nghĩa là "không giới hạn".
  weight: 2
  data:
    X: [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0]]
    y: [1, 1, 1, 1, 0, 0, 2]
    Q: [[1.5], [5.5], [8.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=0, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 1, 1]

- name:
    en: max_depth=1 allows exactly one split
    vi: max_depth=1 cho phép đúng một lần tách
  hint:
    en: >-
      The root has depth 0 and its children depth 1. A node is a leaf when depth >= max_depth.
    vi: Gốc có độ sâu 0, các con của nó có độ sâu 1. Nút là lá khi depth >= max_depth.
  weight: 3
  data:
    X: [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0], [8.0], [9.0], [10.0], [11.0], [12.0],
        [13.0], [14.0], [15.0]]
    y: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3]
    Q: [[1.5], [9.5], [13.5], [16.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=1, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1, 1, 1]

- name:
    en: both sides stop at max_depth
    vi: cả hai nhánh đều dừng ở max_depth
  hint:
    en: >-
      Depth counts the splits above a node, not those in the whole tree. Pass depth + 1 to both
      children.
    vi: >-
      Độ sâu là số phép tách phía trên một nút, không phải của cả cây. Hãy truyền depth + 1 cho cả
      hai nút con.
  weight: 3
  data:
    X: [[1.0, 1.0, 1.0], [1.0, 1.0, 2.0], [1.0, 1.0, 3.0], [1.0, 1.0, 4.0], [1.0, 1.0, 5.0],
        [1.0, 2.0, 1.0], [1.0, 2.0, 2.0], [1.0, 2.0, 3.0], [1.0, 2.0, 4.0], [1.0, 2.0, 5.0],
        [2.0, 1.0, 1.0], [2.0, 1.0, 2.0], [2.0, 1.0, 3.0], [2.0, 1.0, 4.0], [2.0, 1.0, 5.0],
        [2.0, 2.0, 1.0], [2.0, 2.0, 2.0], [2.0, 2.0, 3.0], [2.0, 2.0, 4.0], [2.0, 2.0, 5.0]]
    y: [0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 0]
    Q: [[0.0, 0.0, 6.0], [0.0, 3.0, 6.0], [3.0, 0.0, 6.0], [3.0, 3.0, 6.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=2, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1, 2, 3]

- name:
    en: a large max_depth is honoured
    vi: max_depth lớn vẫn được tuân thủ
  hint:
    en: >-
      Labels that alternate need all the 50 levels that max_depth allows here. Set no limit of
      your own, and store only the nodes that exist.
    vi: >-
      Nhãn xen kẽ cần đủ 50 tầng mà max_depth cho phép ở đây. Đừng tự đặt giới hạn khác, và chỉ
      lưu những nút thực sự có.
  steps:
    - run: X = np.arange(101.0).reshape(-1, 1)
    - run: y = np.arange(101) // 2 % 2
    - run: Q = X[::2] + 0.5
    - run: tree = DecisionTreeClassifierScratch(max_depth=50, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
               0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]

- name:
    en: fewer rows than min_samples_split make a leaf
    vi: ít hàng hơn min_samples_split thì thành lá
  hint:
    en: Three rows are fewer than min_samples_split=4, so the root is a leaf.
    vi: Ba hàng ít hơn min_samples_split=4 nên gốc là lá.
  data:
    X: [[1.0], [2.0], [3.0]]
    y: [0, 1, 1]
    Q: [[0.0], [4.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=4)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 1]

- name:
    en: exactly min_samples_split rows are split
    vi: đúng min_samples_split hàng thì vẫn tách
  hint:
    en: Stop when n < min_samples_split, not when n <= min_samples_split.
    vi: Dừng khi n < min_samples_split, không phải khi n <= min_samples_split.
  data:
    X: [[1.0], [2.0], [8.0], [9.0]]
    y: [0, 0, 1, 1]
    Q: [[1.5], [8.5]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=4)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1]
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(np.array([[1.0], [2.0]]), np.array([0, 1]))
    - run: tree.predict(np.array([[0.0], [3.0]]))
      equals: [0, 1]

- name:
    en: min_samples_split counts the rows of each node
    vi: min_samples_split đếm số hàng của từng nút
  hint:
    en: >-
      Test it in every node, on the rows that reach that node. Here the right side has only three.
    vi: Hãy kiểm tra ở mọi nút, trên các hàng đi tới nút đó. Ở đây nhánh phải chỉ có ba hàng.
  data:
    X: [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0]]
    y: [0, 0, 0, 0, 1, 1, 2]
    Q: [[1.5], [5.5], [8.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=5)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1, 1]

- name:
    en: a side may be smaller than min_samples_split
    vi: một nhánh có thể ít hàng hơn min_samples_split
  hint:
    en: min_samples_split is about the node being split. It sets no least size for a leaf.
    vi: >-
      min_samples_split áp dụng cho nút đang được tách. Nó không quy định số hàng tối thiểu của
      lá.
  data:
    X: [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0]]
    y: [1, 0, 0, 0, 0, 0]
    Q: [[0.0], [2.5]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=4)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 0]

- name:
    en: all labels are the same
    vi: mọi nhãn đều giống nhau
  hint:
    en: A node whose rows all have one label is a leaf with that label.
    vi: Nút mà mọi hàng cùng một nhãn là lá mang nhãn đó.
  data:
    X: [[1.0], [2.0], [3.0]]
    y: [0, 0, 0]
    Q: [[0.0], [4.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 0]

- name:
    en: a node that is almost pure is still split
    vi: nút gần thuần nhất vẫn được tách
  hint:
    en: >-
      Only a Gini of exactly 0, over all its rows, makes a node pure. One row in 3,000 is enough to
      go on, so leave none out.
    vi: >-
      Nút chỉ thuần nhất khi Gini trên toàn bộ các hàng đúng bằng 0. Một hàng khác nhãn trong 3000
      hàng là đủ để tách tiếp, nên đừng bỏ sót hàng nào.
  hint_covers: [rows_subsampled]
  data:
    Q: [[0.0], [3.0]]
  steps:
    - run: X = np.repeat([[1.0], [2.0]], [2999, 1], axis=0)
    - run: y = np.repeat([0, 1], [2999, 1])
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [0, 1]

- name:
    en: a single training row
    vi: chỉ có một hàng huấn luyện
  hint:
    en: One row is valid data, and gives a single leaf.
    vi: Một hàng vẫn là dữ liệu hợp lệ, và cho cây chỉ có một lá.
  hint_for: RE
  data:
    X: [[1.0, 2.0, 3.0]]
    y: [1]
    Q: [[0.0, 0.0, 0.0], [4.0, 4.0, 4.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 1]

- name:
    en: identical rows with different labels
    vi: các hàng giống hệt nhau nhưng khác nhãn
  hint:
    en: >-
      When every threshold leaves a side empty, the node is a leaf with its most common label.
    vi: Khi ngưỡng nào cũng làm một nhánh rỗng, nút trở thành lá mang nhãn nhiều nhất của nó.
  data:
    X: [[1.0, 2.0], [1.0, 2.0], [1.0, 2.0], [1.0, 2.0]]
    y: [0, 1, 1, 2]
    Q: [[0.0, 0.0], [1.0, 2.0], [3.0, 3.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=5, min_samples_split=2)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [1, 1, 1]

- name:
    en: a leaf takes its most common label
    vi: lá lấy nhãn xuất hiện nhiều nhất
  hint:
    en: >-
      Count the labels in the leaf. The answer is not their mean, their median, or the first or
      last of them.
    vi: >-
      Hãy đếm các nhãn trong lá. Kết quả không phải trung bình, trung vị, nhãn đầu hay nhãn cuối.
  hint_covers: [binary_only]
  data:
    X: [[1.0], [2.0], [3.0], [4.0], [5.0], [6.0], [7.0], [8.0], [9.0]]
    y: [0, 3, 3, 3, 1, 4, 0, 1, 2]
    Q: [[0.0], [10.0]]
  steps:
    - run: tree = DecisionTreeClassifierScratch(max_depth=0, min_samples_split=20)
    - run: tree.fit(X, y)
    - run: tree.predict(Q)
      equals: [3, 3]
