usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"top, choice = -1,": "top, choice = 0,"}
  first seen label wins: {"sorted(set(labels))": "labels"}
  entropy: {"1 - shares @ shares": "-(shares @ np.log(shares + 1e-12))"}
  bincount on labels: {"max(sorted(set(labels)), key=labels.count)": "np.bincount(y).argmax()"}
  empty side allowed: {"t in levels[:-1]:": "t in levels:"}
  midpoints: {"t in levels[:-1]:": "t in (levels[:-1] + levels[1:]) / 2:"}
  strict test in predict: {"] <= self.threshold": "] < self.threshold"}
  returns a list: {"np.array([self.root.decide(x) for x in X], dtype=np.int64)": "[self.root.decide(x) for x in X]"}
  feature count kept: {"self.n_features = X.shape[1]": "self.n_features = X.shape[1] if not self.n_features else min(X.shape[1], self.n_features)"}
  float predictions: {"np.int64": "np.float64"}
  stops at exactly min_samples_split: {"y.size < self": "not y.size > self"}
  one level too shallow: {"depth=0": "depth=1"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {"len(y.shape) != 1": "len(y.shape) != 2", "self._grow(X, y)": "self._grow(X, y.squeeze(axis=1))"}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=100, min_samples_split=2"}
  predictions as a column: {"[self.root.decide(x) for": "[[self.root.decide(x)] for"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"w = mask.mean()": "w = 0.5"}
  max_depth ignored: {"depth >= self.max_depth or ": ""}
unusual:
  smallest value never tried: {"levels[:-1]": "levels[1:-1]"}
  misclassification rate for Gini: {"1 - shares @ shares": "1 - shares.max()"}
  predictions in 8 bits: {", dtype=np.int64)": ").astype(np.int8)"}
