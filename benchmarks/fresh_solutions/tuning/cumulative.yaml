usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"if not found:": "if not found or min(found)[0] >= gini(total) - 1e-12:"}
  first seen label wins: {"int(total.argmax())": "int(max(hot.argmax(1), key=lambda c: total[c], default=0))"}
  entropy: {"1 - (p**2).sum(-1)": "-(p * np.log2(p + 1e-15)).sum(-1)"}
  bincount on labels: {"int(total.argmax())": "int(self.classes.searchsorted(np.bincount(self.classes[hot.argmax(1)]).argmax()))"}
  empty side uses up the depth: {"column[:-1] != column[1:]": "np.append(column[:-1] != column[1:], True)"}
  midpoints: {"-j, column[i])": "-j, (column[i] + column[i + 1]) / 2)"}
  strict test in predict: {"X[rows, j] <= t": "X[rows, j] < t"}
  returns a list: {"        return out": "        return out.tolist()"}
  feature count kept: {"self.n_features = X.shape[1]": "self.n_features = getattr(self, 'n_features', None) or X.shape[1]"}
  float predictions: {", dtype=self.classes.dtype": ""}
  stops at exactly min_samples_split: {"n < self.min": "n <= self.min"}
  one level too shallow: {"levels <= 0": "levels <= 1"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {"(X.ndim, y.ndim) != (2, 1)": "X.ndim != 2", "np.unique(y, ": "np.unique(y[:, 0], "}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=10, min_samples_split=2"}
  predictions as a column: {"        return out": "        return out[:, None]"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"(k * gini(left) + (n - k) * gini(right)) / n": "gini(left) + gini(right)"}
  max_depth ignored: {"levels <= 0 or ": ""}
unusual:
  class index for label: {"self.classes[node]": "node"}
  largest label wins: {"int(total.argmax())": "int(np.flatnonzero(total == total.max())[-1])"}
  no rows accepted: {" or X.shape[0] == 0": ""}
  cuts between equal values: {"np.flatnonzero(column[:-1] != column[1:])": "np.flatnonzero(column[:-1] != column[-1])"}
  features cast to float32: {"np.asarray(X), np": "np.asarray(X, dtype=np.float32), np"}
