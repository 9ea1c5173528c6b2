- name: {en: both trees' accuracy and leaves, vi: độ chính xác và số lá của hai cây}
  hint:
    en: The two trees differ only in their criterion, and gini comes first.
    vi: Hai cây chỉ khác nhau ở tiêu chí, và cây gini đứng trước.
  steps:
    - run: criterion_accuracy
      recorded: [0.9333333333333333, 0.8888888888888888]
    - run: criterion_leaves
      recorded: [8, 7]

- name: {en: whether their rules agree, vi: luật của hai cây có giống nhau không}
  hint:
    en: Compare the two texts that export_text gives.
    vi: Hãy so sánh hai văn bản mà export_text trả về.
  steps:
    - run: same_rules
      recorded: false
