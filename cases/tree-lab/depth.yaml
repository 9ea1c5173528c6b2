- name: {en: the accuracy of each tree, vi: độ chính xác của từng cây}
  hint:
    en: Split with test_size=0.3, stratify and random_state=SEED. An accuracy is between 0 and 1.
    vi: Hãy chia dữ liệu với test_size=0.3, stratify và random_state=SEED. Độ chính xác nằm trong khoảng từ 0 đến 1.
  steps:
    - run: train_accuracy
      recorded: [0.6666666666666666, 0.9809523809523809, 1.0, 1.0]
    - run: test_accuracy
      recorded: [0.6666666666666666, 0.9777777777777777, 0.9333333333333333, 0.9333333333333333]

- name: {en: the size of each tree, vi: kích thước của từng cây}
  hint:
    en: get_n_leaves() and get_depth() tell what a fitted tree really grew to.
    vi: get_n_leaves() và get_depth() cho biết kích thước thực tế của cây đã huấn luyện.
  steps:
    - run: leaf_counts
      recorded: [2, 5, 8, 8]
    - run: depths
      recorded: [1, 3, 5, 5]
