import pandas as pd


def summarise(birds: pd.DataFrame) -> pd.DataFrame:
    """Return the columns species, weighed and mean_mass, with the species in alphabetical order."""
    masses = birds.groupby("species")["mass"]
    return masses.agg(weighed="count", mean_mass="mean").reset_index()
