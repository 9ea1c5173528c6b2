name: the median in place of the mean
base: reference
replace:
  - old: np.mean(x)
    new: np.median(x)
