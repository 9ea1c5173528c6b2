- variant: "for limit in (1, 3, 6, None)"
  reason: The iris tree stops by itself at depth 5.
- variant: "figure, ax = plt.subplots(figsize=(10, 6))"
  reason: The figure's size is free.
- variant: "figure, ax = plt.subplots(figsize=(12, 6))"
  reason: The figure's size is free.
- variant: "figure, ax = plt.subplots(figsize=(11, 5))"
  reason: The figure's size is free.
- variant: "figure, ax = plt.subplots(figsize=(11, 7))"
  reason: The figure's size is free.
- variant: "root_feature = iris.feature_names[small.tree_.feature[1]]"
  reason: Node 1 is a leaf, whose feature of -2 happens to name the same column.
- variant: "is_leaf = small.tree_.children_left <= 0"
  reason: No node has the root as its child.
- variant: "is_leaf = small.tree_.children_left < 1"
  reason: No node has the root as its child.
- variant: "limited = DecisionTreeRegressor(max_depth=7, min_samples_leaf=20, random_state=SEED)"
  reason: The size of the leaves stops this tree before its depth does.
- variant: "limited = DecisionTreeRegressor(max_depth=9, min_samples_leaf=20, random_state=SEED)"
  reason: The size of the leaves stops this tree before its depth does.
