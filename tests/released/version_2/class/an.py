import numpy as np

heights = np.array([140.0, 150.0, 190.0])


def centred(x):
    return x - x.sum() / len(x)
