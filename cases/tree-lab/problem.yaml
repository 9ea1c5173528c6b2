format: 3
title: {en: Decision tree lab, vi: Thực hành cây quyết định}
entry: [
  train_accuracy, test_accuracy, leaf_counts, depths,
  figure, root_feature, leaf_species,
  criterion_accuracy, criterion_leaves, same_rules,
  rmse, regression_leaves,
  top_features, unused_count, cancer_accuracy,
]
run: all
starter: {en: tree_lab.ipynb, vi: tree_lab.vi.ipynb}
files: [data]
reference: ../../reference/tree_lab.ipynb
samples: ../../submissions/tree-lab
imports: [numpy, matplotlib, sklearn]
tolerance: 1.0e-3
groups:
  depth: {points: 20, title: {en: 1. Depth, vi: 1. Độ sâu}}
  reading: {points: 20, title: {en: 2. Reading a tree, vi: 2. Đọc một cây}}
  criteria: {points: 15, title: {en: 3. Gini or entropy, vi: 3. Gini hay entropy}}
  regression: {points: 15, title: {en: 4. Regression, vi: 4. Hồi quy}}
  importance: {points: 15, title: {en: 5. Which features matter, vi: 5. Đặc trưng nào quan trọng}}
  discussion: {points: 15, title: {en: 6. In your own words, vi: 6. Theo cách hiểu của bạn}, manual: true}
