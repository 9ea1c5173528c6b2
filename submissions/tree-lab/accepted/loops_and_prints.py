"""A model-written answer that uses loops, reuses its names and prints as it goes."""
import csv

import matplotlib.pyplot as plt
import numpy as np
from sklearn import datasets, metrics, model_selection, tree

iris = datasets.load_iris()
X, Xt, y, yt = model_selection.train_test_split(iris.data, iris.target, train_size=0.7, stratify=iris.target, random_state=42)
train_accuracy, test_accuracy, leaf_counts, depths = [], [], [], []
for d in [1, 3, 5, None]:
    model = tree.DecisionTreeClassifier(max_depth=d, random_state=42).fit(X, y)
    train_accuracy.append(round(metrics.accuracy_score(y, model.predict(X)), 4))
    test_accuracy.append(round(metrics.accuracy_score(yt, model.predict(Xt)), 4))
    leaf_counts.append(model.get_n_leaves())
    depths.append(model.get_depth())
    print(d, train_accuracy[-1], test_accuracy[-1])

model = tree.DecisionTreeClassifier(max_depth=3, random_state=42).fit(X, y)
figure = plt.figure(figsize=(12, 8))
tree.plot_tree(model, feature_names=iris.feature_names, class_names=list(iris.target_names), filled=True, rounded=True)
plt.show()
lines = tree.export_text(model, feature_names=iris.feature_names).splitlines()
root_feature = lines[0][5:].split(" <=")[0]
leaf_species = iris.target_names[[int(line[-1]) for line in lines if "class" in line]]

models = [tree.DecisionTreeClassifier(criterion=c, max_depth=5, random_state=42).fit(X, y) for c in ["gini", "entropy"]]
criterion_accuracy = tuple(m.score(Xt, yt) for m in models)
criterion_leaves = np.array([m.get_n_leaves() for m in models])
same_rules = len({tree.export_text(m) for m in models}) == 1

with open("data/diabetes.csv") as file:
    rows = np.array(list(csv.reader(file))[1:], dtype=float)
X, Xt, y, yt = model_selection.train_test_split(rows[:, :10], rows[:, 10], test_size=0.2, random_state=42)
rmse, regression_leaves = [], []
for limits in [dict(max_depth=8, min_samples_leaf=20), {}]:
    model = tree.DecisionTreeRegressor(random_state=42, **limits).fit(X, y)
    rmse.append(metrics.mean_squared_error(yt, model.predict(Xt)) ** 0.5)
    regression_leaves.append(model.get_n_leaves())

data = datasets.load_breast_cancer()
X, Xt, y, yt = model_selection.train_test_split(data.data, data.target, test_size=0.3, stratify=data.target, random_state=42)
model = tree.DecisionTreeClassifier(max_depth=5, random_state=42).fit(X, y)
ranked = sorted(zip(model.feature_importances_, data.feature_names), reverse=True)
top_features = [name for _, name in ranked[:10]]
unused_count = len([1 for share, _ in ranked if share == 0])
cancer_accuracy = model.score(Xt, yt)
