format: 3
title: {en: Feature importance, vi: Độ quan trọng của đặc trưng}
entry: [feature_importances, permutation_importances]
reference: ../../reference/feature_importance.py
samples: ../../submissions/feature-importance
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
slips_cost_once: true
# In the first two groups a case's weight is its points. The heavy cases are about the methods, and
# have a round answer or a wide tolerance, so that rounding does not cost what a wrong method does.
groups:
  decrease: {points: 44, title: {en: Decrease in impurity, vi: Mức giảm độ vẩn đục}}
  permutation: {points: 46, title: {en: Permutation, vi: Hoán vị}}
  large:
    points: 10
    title: {en: Larger data, vi: Dữ liệu lớn hơn}
    requires: [decrease, permutation]
