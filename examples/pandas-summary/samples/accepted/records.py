import pandas as pd


def summarise(birds):
    rows = []
    for name in sorted(set(birds.species)):
        known = birds.loc[birds.species == name, "mass"].dropna()
        rows.append({"species": name, "weighed": len(known), "mean_mass": sum(known) / len(known)})
    return pd.DataFrame(rows)
