usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"np.isinf(score).all()": "score.min() >= gini(counts)"}
  first seen label wins: {"kinds[counts.argmax()]": "b[counts[kinds.searchsorted(b)].argmax()]"}
  entropy: {"1 - (p * p).sum(-1)": "-(p * np.log2(np.where(p > 0, p, 1))).sum(-1)"}
  bincount on labels: {"kinds[counts.argmax()]": "np.bincount(b).argmax()"}
  empty side allowed: {"            score[(n == 0) | (n == len(b))] = np.inf\n": ""}
  midpoints: {"j, A[i, j], made": "j, (A[i, j] + A[A[:, j] > A[i, j], j].min()) / 2, made"}
  strict test in predict: {"x[j] <= t": "x[j] < t"}
  returns a list: {"return result": "return list(result)"}
  feature count kept: {"queue, made = deque([(X, ": "self.width = getattr(self, 'width', X.shape[1])\n        queue, made = deque([(X[:, : self.width], "}
  float predictions: {", dtype=int)": ")"}
  stops at exactly min_samples_split: {"len(b) < self": "len(b) <= self"}
  one level too deep: {"depth >= self": "depth > self"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {"y.ndim != 1": "y.shape[1] != 1", "y, 0)]": "y[:, 0], 0)]"}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=4, min_samples_split=2"}
  predictions as a column: {"np.empty(len(X)": "np.empty((len(X), 1)"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"(n * gini(left) + (len(b) - n) * gini(counts - left)) / len(b)": "(gini(left) + gini(counts - left)) / 2"}
  max_depth ignored: {"depth >= self.max_depth or ": ""}
unusual:
  earlier tree kept: {"        self.table = []\n": "", "        self.max_depth = max_depth": "        self.table = []\n        self.max_depth = max_depth"}
  lengths not compared: {" or len(X) != len(y)": ""}
  class index for label: {"kinds[counts.argmax()]": "counts.argmax()"}
  feature 0 read as a leaf: {"while j >= 0": "while j > 0"}
  children swapped in predict: {"child if x[j] <= t else child + 1": "child + 1 if x[j] <= t else child"}
  shares cubed: {"(p * p).sum": "(p**3).sum"}
