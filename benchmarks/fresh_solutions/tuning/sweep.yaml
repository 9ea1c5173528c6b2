usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"None, 9.0": "None, impurity(counts.values())"}
  first seen label wins: {"max(sorted(counts),": "max(counts,"}
  entropy: {"1 - sum((size / n) ** 2 for": "-sum(size / n * math.log2(size / n) for", "import numpy": "import math\n\nimport numpy"}
  bincount on labels: {"max(sorted(counts), key=counts.get)": "np.bincount(y).argmax()"}
  empty side allowed: {"range(1, n)": "range(1, n + 1)", "if value == ": "if k < n and value == "}
  midpoints: {"(j, value), g": "(j, (value + pairs[k][0]) / 2), g"}
  strict test in predict: {"x[self.test[0]] <= ": "x[self.test[0]] < "}
  returns a list: {"np.array([self.one(x) for x in X])": "[self.one(x) for x in X]"}
  feature count kept: {"range(X.shape[1])": "range(self.width)", "        counts = {}\n": "        self.width = getattr(self, 'width', X.shape[1])\n        counts = {}\n", "                    child.fit": "                    child.width = self.width\n                    child.fit"}
  float predictions: {"for x in X])": "for x in X], dtype=float)"}
  stops at exactly min_samples_split: {"len(y) >= self": "len(y) > self"}
  one level too deep: {"self.max_depth > 0": "self.max_depth >= 0"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {"y.ndim != 1": "y.ndim != 2", "        counts = {}\n": "        y = y[:, 0]\n        counts = {}\n", "X[m], y[m]": "X[m], y[m, None]"}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=5, min_samples_split=2"}
  predictions as a column: {"[self.one(x) for": "[[self.one(x)] for"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"k / n * g1 + (n - k) / n * g2": "(g1 + g2) / 2"}
  max_depth ignored: {"self.max_depth > 0 and ": ""}
unusual:
  min_samples_split applied to the sides: {"if value == pairs[k][0]:": "if value == pairs[k][0] or min(k, n - k) < self.min_samples_split:"}
  min_samples_split only at the root: {"self.max_depth - 1, self.min_samples_split)": "self.max_depth - 1)"}
  last cut never tried: {"range(1, n)": "range(1, n - 1)"}
  only two classes counted: {"for size in sizes if": "for size in sizes[:2] if"}
