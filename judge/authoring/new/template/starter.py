import numpy as np
from numpy.typing import NDArray


def min_max_scale(X: NDArray[np.float64]) -> NDArray[np.float64]:
    raise NotImplementedError
