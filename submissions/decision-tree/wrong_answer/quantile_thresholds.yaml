name:
  en: thresholds tried at a few quantiles only
  vi: chỉ thử ngưỡng tại một vài phân vị
points: 70-95
base: accepted/dict_nodes.py
replace:
  - old: thresholds = np.unique(X[:, j])[:-1]
    new: |
      thresholds = np.unique(X[:, j])[:-1]
      if len(thresholds) > 20:
          thresholds = np.quantile(thresholds, np.linspace(0, 1, 20), method="lower")
