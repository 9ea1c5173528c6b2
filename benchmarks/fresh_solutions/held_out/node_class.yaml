usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"best_gain = -1": "best_gain = 0"}
  first seen label wins: {"Counter(sorted(y))": "Counter(y)"}
  entropy: {"1 - np.sum([p * p for p in ps])": "-np.sum([p * np.log2(p) for p in ps if p > 0])"}
  bincount on labels: {"np.unique(y, return_counts=True)[1]": "np.bincount(y)"}
  empty side allowed: {"return -np.inf": "return 0"}
  midpoints: {"in thresholds:": "in (thresholds[1:] + thresholds[:-1]) / 2:"}
  strict test everywhere: {"column <= ": "column < ", "column > ": "column >= ", "] <= node": "] < node"}
  returns a list: {"np.array([self._traverse(x, self.root) for x in X])": "[self._traverse(x, self.root) for x in X]"}
  feature count kept: {"self.n_feats = X.shape[1]": "self.n_feats = min(self.n_feats, X.shape[1]) if self.n_feats else X.shape[1]"}
  float predictions: {"return node.value": "return float(node.value)"}
  stops at exactly min_samples_split: {"n_samples < self": "n_samples <= self"}
  one level too deep: {"depth >= self": "depth > self"}
  no validation: {"        self._check_input(X, y)\n": ""}
  y expected as a column: {"y.ndim != 1": "y.ndim != 2", "self._grow_tree(X, y)": "self._grow_tree(X, y[:, 0])"}
  default depth too high: {"max_depth=3": "max_depth=100"}
  predictions as a column: {"for x in X])": "for x in X]).reshape(-1, 1)"}
  full stop after the message: {'hop le"': 'hop le."'}
  unweighted score: {"(n_l / n) * i_l + (n_r / n) * i_r": "(i_l + i_r) / 2"}
  max_depth ignored: {"depth >= self.max_depth or ": ""}
unusual:
  label 0 is not seen as a leaf: {"self.value is not None": "bool(self.value)"}
  settings swapped: {"max_depth=3, min_samples_split=2": "min_samples_split=2, max_depth=3"}
  a random subset of the features: {"self.n_feats = X.shape[1]": "self.n_feats = int(np.sqrt(X.shape[1]))"}
