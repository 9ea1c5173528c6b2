usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"best = (np.inf,)": "best = (gini(y[rows]) - 1e-9,)"}
  first seen label wins: {"min(statistics.multimode(y[rows].tolist()))": "statistics.mode(y[rows].tolist())"}
  entropy: {"1.0 - sum(np.mean(y == c) ** 2 for": "-sum(np.mean(y == c) * np.log2(np.mean(y == c)) for"}
  bincount on labels: {"min(statistics.multimode(y[rows].tolist()))": "np.argmax(np.bincount(y[rows]))"}
  empty side allowed: {"                    if min(a.size, b.size) < 1:\n                        continue\n": ""}
  midpoints: {"np.unique(X[:, j])[::-1]": "(np.unique(X[rows, j])[1:] + np.unique(X[rows, j])[:-1]) / 2"}
  strict test everywhere: {"j] <= t": "j] < t", "j] > t": "j] >= t"}
  returns a list: {"np.asarray(answers)": "answers"}
  feature count kept: {"range(X.shape[1])": "range(self.width)", "        stack = [(1": "        self.width = min(getattr(self, 'width', X.shape[1]), X.shape[1])\n        stack = [(1"}
  float predictions: {"answers.append(self.labels[at])": "answers = np.append(answers, self.labels[at])"}
  stops at exactly min_samples_split: {"rows.size < self": "rows.size <= self"}
  one level too deep: {"depth >= self": "depth > self"}
  no validation: {"raise ValueError(MESSAGE)": "pass"}
  y expected as a column: {"y.ndim != 1": "y.ndim != 2", "        self.splits, self.labels = ": "        y = y[:, 0]\n        self.splits, self.labels = "}
  both defaults too high: {"max_depth=3, min_samples_split=2": "max_depth=5, min_samples_split=5"}
  predictions as a column: {"np.asarray(answers)": "np.vstack(answers)"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"(a.size * gini(y[a]) + b.size * gini(y[b])) / rows.size": "(gini(y[a]) + gini(y[b])) / 2"}
  max_depth ignored: {"depth >= self.limit": "depth >= len(y)"}
unusual:
  min_samples_split applied to the sides: {"b.size) < 1": "b.size) < self.smallest"}
  min_samples_split ignored: {" or rows.size < self.smallest": ""}
  earlier tree kept: {"        self.splits, self.labels = {}, {}\n": "", "        self.limit = max_depth": "        self.splits, self.labels = {}, {}\n        self.limit = max_depth"}
  depth 0 means no limit: {"self.limit = max_depth": "self.limit = max_depth or 100"}
  weights swapped: {"a.size * gini(y[a]) + b.size * gini(y[b])": "b.size * gini(y[a]) + a.size * gini(y[b])"}
  leaf takes the median label: {"min(statistics.multimode(y[rows].tolist()))": "statistics.median_low(y[rows].tolist())"}
  stops when nearly pure: {"np.all(y[rows] == y[rows[0]])": "gini(y[rows]) < 0.1"}
