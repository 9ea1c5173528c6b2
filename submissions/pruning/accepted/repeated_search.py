"""Searches the whole tree for the weakest link before each cut."""

import copy


def leaves(node):
    return leaves(node["left"]) + leaves(node["right"]) if "left" in node else [node]


def splits(node):
    return [node] + splits(node["left"]) + splits(node["right"]) if "left" in node else []


def cost(nodes, n):
    return sum(node["samples"] / n * node["impurity"] for node in nodes)


def strength(node, n):
    below = leaves(node)
    return (cost([node], n) - cost(below, n)) / (len(below) - 1)


def weakest(tree):
    links = [(strength(node, tree["samples"]), node) for node in splits(tree)]
    return min(links, key=lambda link: link[0])


def cut(node):
    for key in ("feature", "threshold", "left", "right"):
        del node[key]


def pruning_path(tree):
    tree, n = copy.deepcopy(tree), tree["samples"]
    alphas, costs = [0.0], [cost(leaves(tree), n)]
    while "left" in tree:
        g, node = weakest(tree)
        cut(node)
        alphas.append(g)
        costs.append(cost(leaves(tree), n))
    return alphas, costs


def prune(tree, alpha):
    tree = copy.deepcopy(tree)
    while "left" in tree:
        g, node = weakest(tree)
        if g > alpha:
            break
        cut(node)
    return tree
