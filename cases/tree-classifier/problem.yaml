format: 3
title: {en: Classification tree, vi: Cây phân loại}
entry: TreeClassifier
reference: ../../reference/tree_classifier.py
samples: ../../submissions/tree-classifier
modules: [../valid_midpoint_trees.py]
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
slips_cost_once: true
# `tree` holds back what is no tree, and `core` what has a main idea wrong. `datasets` requires
# a case of every rule, so that a missed rule costs its points, but no case about form.
groups:
  interface:
    points: 9
    title: {en: The class and its methods, vi: Lớp và các phương thức}
  tree:
    points: 4
    title: {en: A first tree, vi: Cây đầu tiên}
  core:
    points: 20
    title: {en: The main ideas, vi: Các ý chính}
    requires: [tree]
  thresholds:
    points: 12
    title: {en: Thresholds, vi: Ngưỡng}
    requires: [tree]
  criteria:
    points: 10
    title: {en: Choosing a split, vi: Chọn phép tách}
    requires: [tree, core]
  leaves:
    points: 10
    title: {en: Leaves and probabilities, vi: Lá và xác suất}
    requires: [tree]
  stopping:
    points: 11
    title: {en: Stopping, vi: Khi nào dừng}
    requires: [tree, core]
  size:
    points: 8
    title: {en: Depth and number of leaves, vi: Độ sâu và số lá}
    requires: [tree]
  reuse:
    points: 6
    title: {en: Other data and other objects, vi: Dữ liệu khác và đối tượng khác}
    requires: [tree]
  datasets:
    points: 10
    title: {en: Whole data sets, vi: Các bộ dữ liệu hoàn chỉnh}
    requires: [tree, core, thresholds, criteria, stopping, size, reuse]
