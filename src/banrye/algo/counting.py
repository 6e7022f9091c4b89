"""How often each value of a sequence occurs in it."""

from collections import Counter
from collections.abc import Sequence

from banrye.algo.stack import NUMPY_VALUES


def occurrences(values: Sequence[int]) -> Sequence[int]:
    """The count of the value at each position. Values index a table, so are small and ≥ 0."""
    if len(values) < NUMPY_VALUES:
        counts = Counter(values)
        return [counts[value] for value in values]
    import numpy as np

    numbers = np.asarray(values)
    return np.bincount(numbers).astype(np.intc).take(numbers).data
