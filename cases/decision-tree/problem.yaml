format: 3
title: {en: Decision tree from scratch, vi: Cây quyết định từ đầu}
entry: DecisionTreeClassifierScratch
reference: ../../reference/decision_tree.py
samples: ../../submissions/decision-tree
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
slips_cost_once: true
groups:
  form:
    points: 5
    title: {en: The form of the answers, vi: Dạng của kết quả}
  interface:
    points: 12
    title: {en: Using the class, vi: Cách dùng lớp}
  validation:
    points: 6
    title: {en: Checking the input, vi: Kiểm tra dữ liệu vào}
  tree:
    points: 5
    title: {en: Growing a tree, vi: Dựng được cây}
  search:
    points: 16
    title: {en: Finding the best split, vi: Tìm phép tách tốt nhất}
    requires: [tree]
  splits:
    points: 14
    title: {en: The rules of splitting, vi: Các quy tắc tách}
    requires: [tree]
  stopping:
    points: 17
    title: {en: Stopping, vi: Điều kiện dừng}
    requires: [tree]
  ties:
    points: 7
    title: {en: Ties, vi: Xử lý khi hòa}
    requires: [tree]
  # A tree that chooses its splits in another way earns nothing by agreeing on some data sets.
  reference:
    points: 12
    title: {en: Whole data sets, vi: Bộ dữ liệu hoàn chỉnh}
    requires: [tree, search]
  # Any broken rule costs these points too. A slip in form costs only its own case.
  scale:
    points: 6
    title: {en: Larger data, vi: Dữ liệu lớn hơn}
    requires: [interface, validation, tree, search, splits, stopping, ties]
