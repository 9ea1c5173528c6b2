usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"if not options:": "if not options or min(options)[0] >= mass(labels) - 1e-9:"}
  first seen label wins: {"max(tally(labels), key=lambda pair: pair[1])[0]": "max(labels, key=labels.count)"}
  entropy: {"n - Fraction(sum(k * k for _, k in tally(labels)), n or 1)": "-sum(k * np.log2(k / n) for _, k in tally(labels))"}
  bincount on labels: {"max(tally(labels), key=lambda pair: pair[1])[0]": "int(np.argmax(np.bincount(labels)))"}
  empty side allowed: {"if low and high:": "if low or high:"}
  midpoints: {"t in set(column):": "t in [(a + b) / 2 for a, b in zip(sorted(set(column)), sorted(set(column))[1:])]:"}
  strict test everywhere: {" <= t": " < t"}
  returns a list: {"np.array(list(map(self.rule, X.tolist())))": "list(map(self.rule, X.tolist()))"}
  feature count kept: {"grow(X.tolist(), y": "grow(X[:, : self.width].tolist(), y", "        self.rule = ": "        self.width = getattr(self, 'width', X.shape[1])\n        self.rule = "}
  float predictions: {"list(map(self.rule,": "list(map(lambda x: float(self.rule(x)),"}
  stops at exactly min_samples_split: {"< least": "<= least"}
  one level too deep: {"room == 0": "room < 0"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {"np.ndim(y) == 1 and ": "", "y.tolist()": "[row[0] for row in y.tolist()]"}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=10, min_samples_split=2"}
  predictions as a column: {"return np.array(list": "labels = np.array(list", " X.tolist())))\n": " X.tolist())))\n        return labels.reshape(len(X), 1)\n"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"mass(low) + mass(high)": "len(labels) * (mass(low) / max(len(low), 1) + mass(high) / max(len(high), 1)) / 2"}
  max_depth ignored: {"room == 0 or ": ""}
unusual:
  largest label wins: {"key=lambda pair: pair[1]": "key=lambda pair: pair[::-1]"}
  settings swapped: {"= (max_depth, min_samples_split)": "= (min_samples_split, max_depth)"}
  pure if first and last agree: {"min(labels) == max(labels)": "labels[0] == labels[-1]"}
  only the left side scored: {"mass(low) + mass(high)": "mass(low)"}
