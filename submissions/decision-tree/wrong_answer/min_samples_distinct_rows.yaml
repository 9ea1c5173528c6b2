name:
  en: min_samples_split compared with the number of distinct rows
  vi: so min_samples_split với số hàng khác nhau
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: len(y) < self.min_samples_split
    new: len(np.unique(X, axis=0)) < self.min_samples_split
