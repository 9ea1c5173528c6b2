name:
  en: counting equal labels only when they stand together
  vi: chỉ đếm chung các nhãn giống nhau khi chúng đứng cạnh nhau
points: 70-95
base: accepted/class_shares.py
replace:
  - old: import numpy as np
    new: |
      from itertools import groupby

      import numpy as np
  - old: return np.unique(y, return_counts=True)[1] / len(y)
    new: return np.array([len(list(run)) for _, run in groupby(y)]) / len(y)
