usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"if question is None:": "if question is None or gain == 0:"}
  first seen label wins: {"sorted(self.counts)": "self.counts"}
  entropy: {"total = 1": "total = 0", "prob**2": "prob * math.log(prob, 2)"}
  bincount on labels: {"self.counts = class_counts(rows)": "self.counts = np.bincount([int(row[-1]) for row in rows])", "max(sorted(self.counts), key=self.counts.get)": "int(np.argmax(self.counts))"}
  empty side allowed: {"            if not true_rows or not false_rows:\n                continue\n": ""}
  midpoints: {"set(row[col] for row in rows)": "sorted(set(row[col] for row in rows))", "val in values:": "val in [(a + b) / 2 for a, b in zip(values, values[1:])]:"}
  strict test everywhere: {"<= self.value": "< self.value"}
  returns a list: {"np.array(predictions)": "predictions"}
  feature count kept: {"self.n_features = len(rows[0]) - 1": "if not self.n_features:\n            self.n_features = len(rows[0]) - 1"}
  float predictions: {"[classify(row, self.tree) for": "[float(classify(row, self.tree)) for"}
  stops at exactly min_samples_split: {"len(rows) < self": "len(rows) <= self"}
  one level too shallow: {"level == self": "level >= self", "(rows, 0)": "(rows, 1)"}
  y expected as a column: {" or np.ndim(y) != 1": "", "features + [label]": "features + label"}
  no validation: {'raise ValueError("Kich thuoc du lieu khong hop le")': "pass"}
  default depth too high: {"max_depth=3": "max_depth=10"}
  predictions as a column: {"np.array(predictions)": "np.array([[label] for label in predictions])"}
  full stop after the message: {'hop le"': 'hop le."'}
  unweighted score: {"p = len(left) / (len(left) + len(right))": "p = 0.5"}
  max_depth ignored: {"        if level == self.max_depth:\n            return Leaf(rows)\n": ""}
unusual:
  equality for the test: {"<= self.value": "== self.value"}
  last feature never tried: {"range(n_features)": "range(n_features - 1)"}
  worst split taken: {"-math.inf, None": "math.inf, None", "gain >= best_gain": "gain <= best_gain"}
