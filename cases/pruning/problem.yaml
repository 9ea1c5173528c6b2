format: 3
title: {en: Cost-complexity pruning, vi: Tỉa cây theo chi phí và độ phức tạp}
entry: [pruning_path, prune]
reference: ../../reference/pruning.py
samples: ../../submissions/pruning
limits: {time_ms: 1500, memory_mb: 256}
imports: [numpy]
slips_cost_once: true
# Each function's first cases pass under any one fault, and hold back a stub. `large` requires a
# case of every rule, so that a missed rule costs its points.
groups:
  form:
    points: 2
    title: {en: The form of the path, vi: Dạng kết quả của pruning_path}
  first_path:
    points: 15
    title: {en: A first path, vi: Bước đầu với pruning_path}
  path:
    points: 24
    title: {en: Alphas and costs, vi: Các alpha và chi phí}
    requires: [first_path]
  first_prune:
    points: 15
    title: {en: A first cut, vi: Lần cắt đầu tiên}
  prune:
    points: 30
    title: {en: Pruning at an alpha, vi: Tỉa cây theo alpha}
    requires: [first_prune]
  large:
    points: 14
    title: {en: Large trees, vi: Cây lớn}
    requires: [first_path, path, first_prune, prune]
