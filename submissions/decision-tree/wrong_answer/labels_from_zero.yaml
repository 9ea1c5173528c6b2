name:
  en: labels assumed to be 0 to k-1
  vi: coi các nhãn luôn là 0 đến k-1
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: self.tree = self.build(X, y, 0)
    new: |
      self.n_classes = len(np.unique(y))
      self.tree = self.build(X, y, 0)
  - old: |
      leaf = {"label": labels[counts.argmax()]}
    new: |
      leaf = {"label": (y[:, None] == np.arange(self.n_classes)).sum(axis=0).argmax()}
