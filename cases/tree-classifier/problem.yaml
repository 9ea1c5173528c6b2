format: 1
title: {en: Classification tree, vi: Cây phân loại}
entry: TreeClassifier
reference: ../../reference/tree_classifier.py
samples: ../../submissions/tree-classifier
modules: [../valid_midpoint_trees.py]
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
groups:
  interface: 15
  thresholds: 15
  criteria: 15
  leaves: 14
  stopping: 18
  size: 11
  datasets: 12
