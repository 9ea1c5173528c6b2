- name:
    en: a single leaf has depth 0
    vi: cây chỉ có một lá có độ sâu 0
  hint:
    en: Depth counts splits, not levels. A root that is a leaf gives depth 0 and 1 leaf.
    vi: Độ sâu là số phép tách chứ không phải số tầng. Khi gốc là lá, độ sâu bằng 0 và số lá bằng 1.
  data:
    X: [[1.0]]
    y: [0.0]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.get_depth()
      equals: 0
    - run: tree.get_n_leaves()
      equals: 1

- name:
    en: get_depth follows the longest path
    vi: get_depth tính theo đường đi dài nhất
  hint:
    en: >-
      Take the deeper of the two sides at each node. The answer is the depth that the latest tree
      has, not max_depth.
    vi: >-
      Ở mỗi nút, hãy lấy nhánh sâu hơn trong hai nhánh. Kết quả là độ sâu thực tế của cây mới
      nhất, không phải max_depth.
  data:
    X: [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [2.0], [2.0], [3.0], [3.0], [4.0], [4.0], [4.0],
        [4.0]]
    y: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 20.0, 20.0, 21.0, 21.0, 25.0, 25.0, 25.0, 25.0]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y.copy())
    - run: tree.get_depth()
      equals: 3
    - run: tree.fit(-X, y.copy())
    - run: tree.get_depth()
      equals: 3
    - run: tree.fit(X[:8], y[:8])
    - run: tree.get_depth()
      equals: 1

- name:
    en: get_n_leaves counts only leaves
    vi: get_n_leaves chỉ đếm các lá
  hint:
    en: Count the nodes of the latest tree that have no children, from 0 in each call and each fit.
    vi: Chỉ đếm các nút không có con của cây mới nhất, và đếm lại từ 0 ở mỗi lần gọi, mỗi lần fit.
  data:
    X: [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [2.0], [2.0], [3.0], [3.0], [4.0], [4.0], [4.0],
        [4.0]]
    y: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 20.0, 20.0, 21.0, 21.0, 25.0, 25.0, 25.0, 25.0]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y.copy())
    - run: tree.get_n_leaves()
      equals: 4
    - run: tree.fit(X[:8], y[:8])
    - run: tree.get_n_leaves()
      equals: 2

- name:
    en: a pure node is not split
    vi: nút thuần nhất không bị tách
  hint:
    en: >-
      A node whose rows all have the same target is a leaf, even if it has thresholds left. Compare
      the targets themselves: in floats, the variance of 0.1, 0.1 and 0.1 is not 0.
    vi: >-
      Nút mà mọi hàng có cùng giá trị mục tiêu là lá, dù vẫn còn ngưỡng để thử. Hãy so sánh trực
      tiếp các giá trị: với số thực, phương sai của 0.1, 0.1 và 0.1 không bằng 0.
  data:
    X: [[1.0], [2.0], [8.0], [9.0]]
    y: [1.0, 1.0, 1.0, 1.0]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X.copy(), y)
    - run: tree.get_n_leaves()
      equals: 1
    - run: tree.fit(X[:3], np.full(3, 0.1))
    - run: tree.get_n_leaves()
      equals: 1

- name:
    en: two leaves that agree are still two
    vi: hai lá dự đoán giống nhau vẫn là hai lá
  hint:
    en: >-
      Only the four stopping rules make a leaf. Keep a split even if it gains nothing, or both its
      sides predict the same.
    vi: >-
      Chỉ bốn quy tắc dừng mới tạo ra lá. Hãy giữ phép tách kể cả khi nó không làm giảm sai số,
      hay khi hai nhánh dự đoán giống nhau.
  hint_covers: [zero_gain_stops]
  data:
    X: [[1.0], [1.0], [1.0], [2.0], [2.0], [2.0]]
    y: [0.0, 1.0, 2.0, 1.0, 1.0, 1.0]
  steps:
    - run: tree = TreeRegressor(criterion="squared_error", max_depth=5, min_samples_split=2, min_samples_leaf=1)
    - run: tree.fit(X, y)
    - run: tree.get_n_leaves()
      equals: 2
