name:
  en: predictions kept from an earlier call to predict
  vi: giữ lại kết quả của lần predict trước
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: |
      self.tree = self.build(X, y, 0)
      self.predictions = []
  - old: predictions = []
    new: predictions = self.predictions
