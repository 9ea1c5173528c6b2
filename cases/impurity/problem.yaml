format: 3
title: {en: "Gini, entropy and information gain", vi: "Gini, entropy và độ lợi thông tin"}
entry: [gini, entropy, information_gain]
reference: ../../reference/impurity.py
samples: ../../submissions/impurity
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
tolerance: 1.0e-6
slips_cost_once: true
# In the first three groups a case's weight is its points. The heavy cases are about the formulas,
# and have a wide tolerance, so that rounding does not cost what a wrong formula does.
groups:
  gini: {points: 22, title: {en: Gini impurity, vi: Độ vẩn đục Gini}}
  entropy: {points: 22, title: {en: Entropy, vi: Độ hỗn loạn (entropy)}}
  gain: {points: 46, title: {en: Information gain, vi: Độ lợi thông tin}}
  large:
    points: 10
    title: {en: Larger data, vi: Dữ liệu lớn hơn}
    requires: [gini, entropy, gain]
