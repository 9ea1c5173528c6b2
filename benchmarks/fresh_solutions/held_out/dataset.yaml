usual:
  fit returns nothing: {"        return self\n": ""}
  stops without gain: {"if best:": 'if best and best["gain"] > 0:'}
  first seen label wins: {"Y = sorted(Y)": "Y = list(Y)"}
  entropy: {"total += p_cls**2": "total += -p_cls * np.log2(p_cls)", "return 1 - total": "return total"}
  bincount on labels: {"        Y = sorted(Y)\n        return max(Y, key=Y.count)": "        return np.argmax(np.bincount(Y.astype(int)))"}
  empty side allowed: {"len(dataset_left) > 0 and len(dataset_right) > 0": "len(dataset_left) > 0 or len(dataset_right) > 0"}
  midpoints: {"in possible:": "in possible[:-1] + np.diff(possible) / 2:"}
  strict test in predict: {"] <= tree.threshold": "] < tree.threshold"}
  returns a list: {"np.array(predictions)": "predictions"}
  feature count kept: {"self.num_features = X.shape[1]": "self.num_features = self.num_features or X.shape[1]"}
  float predictions: {"self.classes = np.unique(y)": "self.classes = np.unique(y).astype(float)"}
  stops at exactly min_samples_split: {"len(Y) >= self": "len(Y) > self"}
  one level too deep: {"curr_depth < self": "curr_depth <= self"}
  no validation: {'raise ValueError("Kich thuoc du lieu khong hop le")': "pass"}
  y expected as a column: {" or y.ndim != 1": "", "codes.reshape(-1, 1)": "codes"}
  default depth too low: {"max_depth=3": "max_depth=2"}
  predictions as a column: {"np.array(predictions)": "np.array(predictions).reshape(len(X), 1)"}
  full stop after the message: {'hop le"': 'hop le."'}
  unweighted score: {"len(l_child) / len(parent)": "0.5", "len(r_child) / len(parent)": "0.5"}
  max_depth ignored: {" and curr_depth < self.max_depth": ""}
unusual:
  class index for label: {"self.classes[Y.astype(int)]": "Y.astype(int)"}
  best score not updated: {"                        max_gain = gain\n": ""}
  features cast to integers: {"axis=1)": "axis=1).astype(int)"}
