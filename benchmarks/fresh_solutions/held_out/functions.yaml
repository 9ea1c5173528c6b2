usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"if best is None:": "if best is None or calculate_metric(labels) - metric < 1e-7:"}
  first seen label wins: {"    classes, counts = np.unique(labels, return_counts=True)\n    return classes[counts.argmax()]": "    return statistics.mode(labels)", "import numpy": "import statistics\n\nimport numpy"}
  entropy: {"probabilities * (1 - probabilities)": "probabilities * -np.log2(probabilities)"}
  bincount on labels: {"    classes, counts = np.unique(labels, return_counts=True)\n    return classes[counts.argmax()]": "    return np.bincount(labels).argmax()"}
  empty side allowed: {"            if below.all() or not below.any():\n                continue\n": ""}
  midpoints: {"[column] = values": "[column] = [(values[i] + values[i - 1]) / 2 for i in range(1, len(values))]"}
  strict test everywhere: {"] <= ": "] < "}
  returns a list: {"return answers": "return list(answers)"}
  feature count kept: {'self.params["n_columns"] = X.shape[1]': 'self.params.setdefault("n_columns", X.shape[1])'}
  float predictions: {"        return tree\n": "        return float(tree)\n"}
  stops at exactly min_samples_split: {"len(data) < min": "len(data) <= min"}
  one level too deep: {"counter == max_depth": "counter > max_depth"}
  no validation: {'raise ValueError("Kich thuoc du lieu khong hop le")': "pass"}
  y expected as a column: {" or y.ndim != 1": "", "grow(X, y, ": "grow(X, y[:, -1], "}
  default depth too high: {"max_depth=3": "max_depth=5"}
  predictions as a column: {"return answers": "return np.expand_dims(answers, 1)"}
  full stop after the message: {'hop le"': 'hop le."'}
  unweighted score: {"len(below) / n * calculate_metric(below) + len(above) / n * calculate_metric(above)": "(calculate_metric(below) + calculate_metric(above)) / 2"}
  max_depth ignored: {" or counter == max_depth": ""}
unusual:
  thresholds rounded: {'"{} <= {}"': '"{} <= {:.2f}"'}
  depth never counted: {"counter + 1": "counter"}
  children swapped in predict: {"[0 if example": "[1 if example", "else 1]": "else 0]"}
