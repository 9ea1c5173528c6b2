usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"if \"split\" in node:": "if lowest >= impurity(labels) - 1e-12:\n            node.pop('split', None)\n        else:"}
  first seen label wins: {"min(counts, key=lambda c: (-counts[c], c))": "counts.most_common(1)[0][0]"}
  entropy: {"1 - sum((c / len(labels)) ** 2 for": "-sum(c / len(labels) * np.log2(c / len(labels)) for", "lowest = 2": "lowest = 1e9"}
  bincount on labels: {"min(counts, key=lambda c: (-counts[c], c))": "int(np.bincount(labels).argmax())"}
  empty side allowed: {"if a and b:": "if a or b:"}
  midpoints: {"for t in sorted({x[j] for x, _ in rows}):": "seen = sorted({x[j] for x, _ in rows})\n            for t in [(u + v) / 2 for u, v in zip(seen, seen[1:])]:"}
  strict test in predict: {"row[j] <= t": "row[j] < t"}
  returns a list: {"np.array(out)": "out"}
  feature count kept: {"range(len(rows[0][0]))": "range(self.width)", "self.tree = ": "self.width = getattr(self, 'width', X.shape[1])\n        self.tree = "}
  float predictions: {"append(node[\"label\"])": "append(float(node[\"label\"]))"}
  stops at exactly min_samples_split: {"< self.min": "<= self.min"}
  one level too shallow: {"depth == self.max_depth": "depth + 1 >= self.max_depth"}
  no validation: {"raise ValueError(\"Kich thuoc du lieu khong hop le\")": "pass"}
  y expected as a column: {"y.ndim != 1": "y.ndim != 2", "y.tolist()": "y[:, 0].tolist()"}
  default depth too high: {"max_depth=3, min_samples_split=2": "max_depth=5, min_samples_split=2"}
  predictions as a column: {"np.array(out)": "np.array(out).reshape(-1, 1)"}
  full stop after the message: {"hop le\"": "hop le.\""}
  unweighted score: {"(len(a) * impurity(a) + len(b) * impurity(b)) / len(rows)": "(impurity(a) + impurity(b)) / 2"}
  max_depth ignored: {"depth == self.max_depth or ": ""}
unusual:
  other error text: {"Kich thuoc du lieu khong hop le": "Invalid input shape"}
  rarest label wins: {"(-counts[c], c)": "(counts[c], c)"}
  thresholds rounded: {"{x[j] for x, _": "{round(x[j], 1) for x, _"}
  duplicate rows dropped: {"list(zip(X.tolist(), y.tolist()))": "list(dict.fromkeys(zip(map(tuple, X.tolist()), y.tolist())))"}
