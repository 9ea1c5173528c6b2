- name:
    en: each cut adds an entry
    vi: mỗi lần cắt thêm một mục
  hint:
    en: >-
      The right split is far weaker than the root, so this tree takes two cuts. The stump takes one.
    vi: >-
      Nút tách bên phải yếu hơn gốc rất nhiều, nên cây này cần hai lần cắt. Cây stump chỉ cần một
      lần.
  hint_for: WA
  hint_covers: [never_cuts]
  data:
    tree:
      samples: 100
      impurity: 0.5
      label: 0
      feature: 0
      threshold: 0.5
      left: {samples: 50, impurity: 0.0, label: 0}
      right:
        samples: 50
        impurity: 0.0004
        label: 1
        feature: 1
        threshold: 0.5
        left: {samples: 25, impurity: 0.0, label: 1}
        right: {samples: 25, impurity: 0.0, label: 1}
    stump:
      samples: 100
      impurity: 0.5
      label: 0
      feature: 0
      threshold: 0.5
      left: {samples: 50, impurity: 0.0, label: 0}
      right: {samples: 50, impurity: 0.0, label: 1}
  steps:
    - run: len(pruning_path(tree)[0]) > len(pruning_path(stump)[0])
      equals: true
