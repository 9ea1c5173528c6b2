name:
  en: the label -1 mistaken for a missing label
  vi: nhầm nhãn -1 với giá trị đánh dấu chưa có nhãn
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: predictions.append(node["label"])
    new: predictions.append(0 if node["label"] == -1 else node["label"])
