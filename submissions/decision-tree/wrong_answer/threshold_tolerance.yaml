name:
  en: a tolerance added to the threshold in predict
  vi: cộng thêm sai số vào ngưỡng trong predict
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
    new: |
      value, t = row[node["feature"]], node["threshold"]
      node = node["left" if value <= t or np.isclose(value, t) else "right"]
