format: 3
title: {en: Min-max scaling, vi: Chuẩn hóa min-max}
entry: min_max_scale  # the function or class that students write
reference: reference.py
samples: samples
groups:  # points; the cases of "basics" are in basics.yaml
  basics: 100
