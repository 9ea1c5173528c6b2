usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"None, 999": "None, split_cost([dataset])"}
  first seen label wins: {"sorted(set(outcomes))": "outcomes"}
  entropy: {"score += p * (1.0 - p)": "score -= p * log2(p)"}
  bincount on labels: {"max(sorted(set(outcomes)), key=outcomes.count)": "np.bincount(outcomes).argmax()"}
  empty side ends the node: {"all(groups) and ": "", '        node["left"] = ': "        if not left or not right:\n            return to_terminal(left + right)\n        node[\"left\"] = "}
  midpoints: {"for value in candidates:": "candidates.sort()\n            for i in range(1, len(candidates)):\n                value = (candidates[i - 1] + candidates[i]) / 2.0"}
  strict test everywhere: {"] <= ": "] < "}
  returns a list: {"np.array(predictions)": "predictions"}
  feature count kept: {"self.width = X.shape[1]": "if self.width is None:\n            self.width = X.shape[1]"}
  y expected as a column: {"len(y.shape) != 1": "len(y.shape) != 2", "[X[i].tolist() + [int(y[i])] for": "[X[i].tolist() + [int(y[i][0])] for"}
  float predictions: {"        return branch\n": "        return float(branch)\n"}
  stops at exactly min_samples_split: {"< self.min_size": "<= self.min_size"}
  one level too shallow: {"(dataset, 0)": "(dataset, 1)"}
  no validation: {'raise ValueError("Kich thuoc du lieu khong hop le")': "pass"}
  both defaults too high: {"max_depth=3, min_samples_split=2": "max_depth=5, min_samples_split=10"}
  predictions as a column: {"np.array(predictions)": "np.array(predictions)[:, np.newaxis]"}
  full stop after the message: {'hop le"': 'hop le."'}
  unweighted score: {"score * (size / n_instances)": "score / len(groups)"}
  max_depth ignored: {"        if depth >= self.max_depth:\n            return to_terminal(dataset)\n": ""}
unusual:
  label used as a feature: {"range(self.width)": "range(len(dataset[0]))"}
  any label wins a tie: {"sorted(set(outcomes))": "set(outcomes)"}
  only the right side scored: {"cost += score": "cost = score"}
