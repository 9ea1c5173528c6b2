usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"None, float(\"inf\")": "None, self.gini(y)"}
  first seen label wins: {"values[np.argmax(counts)]": "max(y, key=list(y).count)"}
  entropy: {"1 - np.sum(p**2)": "-np.sum(p * np.log2(p))"}
  bincount on labels: {"values[np.argmax(counts)]": "np.bincount(y).argmax()"}
  empty side allowed: {"if len(left) == 0 or len(right) == 0:": "if False:"}
  midpoints: {"t in values:": "t in (values[:-1] + values[1:]) / 2:"}
  strict test everywhere: {"] <= ": "] < ", "] > t": "] >= t"}
  returns a list: {"np.array([self.walk(x, self.root) for x in X])": "[self.walk(x, self.root) for x in X]"}
  feature count kept: {"range(X.shape[1])": "range(self.n_features)", "self.root = None": "self.root = self.n_features = None", "self.root = self.build": "self.n_features = self.n_features or X.shape[1]\n        self.root = self.build"}
  float predictions: {"for x in X])": "for x in X], dtype=float)"}
  stops at exactly min_samples_split: {"len(y) < self": "len(y) <= self"}
  one level too deep: {"depth >= self": "depth > self"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {" or y.ndim != 1": "", "self.build(X, y, 0)": "self.build(X, np.concatenate((X, y), axis=1)[:, -1].astype(int), 0)"}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=100, min_samples_split=2"}
  predictions as a column: {"[self.walk(x, self.root) for": "[[self.walk(x, self.root)] for"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"(len(left) * self.gini(left) + len(right) * self.gini(right)) / len(y)": "(self.gini(left) + self.gini(right)) / 2"}
  max_depth ignored: {"depth >= self.max_depth or ": ""}
unusual:
  label 0 is not seen as a leaf: {"node.label is not None": "node.label"}
  last feature never tried: {"range(X.shape[1])": "range(X.shape[1] - 1)"}
  right side goes two levels down: {"y[~mask], depth + 1": "y[~mask], depth + 2"}
