- name:
    en: alphas and costs are flat
    vi: alphas và costs là hai dãy một chiều
  hint:
    en: >-
      Return the pair (alphas, costs). Each is a list or a 1-dimensional array of numbers, not a
      column.
    vi: >-
      Hãy trả về cặp (alphas, costs). Mỗi dãy là một list hoặc mảng 1 chiều gồm các số, không phải
      mảng dạng cột.
  hint_for: WA
  data:
    tree:
      samples: 100
      impurity: 0.48
      label: 0
      feature: 0
      threshold: 2.5
      left: {samples: 50, impurity: 0.18, label: 0}
      right:
        samples: 50
        impurity: 0.42
        label: 1
        feature: 1
        threshold: 0.5
        left: {samples: 25, impurity: 0.48, label: 0}
        right: {samples: 25, impurity: 0.0, label: 1}
  steps:
    - run: alphas, costs = pruning_path(tree)
    - run: np.ndim(alphas), np.ndim(costs)
      equals: [1, 1]
