- name:
    en: a very weak split goes and a strong one stays
    vi: nút rất yếu bị cắt, nút mạnh được giữ
  hint:
    en: >-
      The right split's strength is 0.0002, and the root's is 0.25 or more. Cut only what is no
      stronger than alpha.
    vi: >-
      Nút tách bên phải có độ mạnh 0.0002, còn gốc có độ mạnh từ 0.25 trở lên. Chỉ cắt nút có độ
      mạnh không vượt quá alpha.
  hint_for: WA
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
  steps:
    - run: prune(tree, 0.00002)["right"].get("left") is None
      equals: false
    - run: prune(tree, 0.05)["right"].get("left") is None
      equals: true
