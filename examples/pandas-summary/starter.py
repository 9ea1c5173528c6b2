import pandas as pd


def summarise(birds: pd.DataFrame) -> pd.DataFrame:
    """Return the columns species, weighed and mean_mass, with the species in alphabetical order."""
    raise NotImplementedError
