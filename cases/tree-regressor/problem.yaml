format: 1
title: {en: Regression tree, vi: Cây hồi quy}
entry: TreeRegressor
reference: ../../reference/tree_regressor.py
samples: ../../submissions/tree-regressor
modules: [../valid_midpoint_trees.py]
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
groups:
  interface: 15
  thresholds: 15
  criteria: 20
  leaves: 10
  stopping: 18
  size: 10
  datasets: 12
