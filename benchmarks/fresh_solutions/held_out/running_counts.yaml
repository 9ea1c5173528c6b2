usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {'float("inf"), None': "_criterion(num_parent, m), None"}
  first seen label wins: {"self.classes_[np.argmax(self._per_class(y))]": "Counter(y).most_common(1)[0][0]", "import numpy": "from collections import Counter\n\nimport numpy"}
  entropy: {"1.0 - sum((n / m) ** 2 for": "-sum(n / m * np.log2(n / m) for"}
  bincount on labels: {"self.classes_[np.argmax(self._per_class(y))]": "np.bincount(y, minlength=len(self.classes_)).argmax()"}
  empty side uses up the depth: {"range(1, m)": "range(1, m + 1)", "if thresholds[i] ==": "if i < m and thresholds[i] =="}
  midpoints: {"best_thr = thresholds[i - 1]": "best_thr = (thresholds[i] + thresholds[i - 1]) / 2"}
  strict test in predict: {"<= node.threshold": "< node.threshold"}
  returns a list: {"return y_pred": "return y_pred.tolist()"}
  feature count kept: {"self.n_features_ = X.shape[1]": "if not hasattr(self, \"n_features_\"):\n            self.n_features_ = X.shape[1]"}
  float predictions: {", dtype=np.int64": ""}
  stops at exactly min_samples_split: {"y.size >= self": "y.size > self"}
  one level too deep: {"depth < self": "depth <= self"}
  y expected as a column: {"y.ndim == 1": "y.ndim == 2", "        self.classes_ = ": "        y = y[:, 0]\n        self.classes_ = "}
  no validation: {"        if not valid:\n            raise ValueError(\"Kich thuoc du lieu khong hop le\")\n": "", "valid = X.ndim": "# valid = X.ndim"}
  default depth too high: {"max_depth: int = 3": "max_depth: int = 5"}
  predictions as a column: {"np.zeros(X.shape[0]": "np.zeros((X.shape[0], 1)"}
  full stop after the message: {'hop le"': 'hop le."'}
  unweighted score: {"(i * left + (m - i) * right) / m": "(left + right) / 2"}
  max_depth ignored: {"depth < self.max_depth and ": ""}
unusual:
  labels taken as 0 to k-1: {"sorted(set(y.tolist()))": "list(range(len(set(y))))"}
  cuts between equal values: {"                if thresholds[i] == thresholds[i - 1]:\n                    continue\n": ""}
  threshold one value too high: {"best_thr = thresholds[i - 1]": "best_thr = thresholds[i]"}
