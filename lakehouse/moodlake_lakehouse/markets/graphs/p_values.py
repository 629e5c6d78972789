"""The p-value of two companies' co-occurrence, if each appeared in sessions at random."""

from collections.abc import Iterable
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray


@lru_cache(maxsize=100_000)
def _overlap_pmf(sessions: int, first: int, second: int) -> NDArray[np.float64]:
    """Returns the probability that two random sets of sessions share 0, 1, 2... of them."""
    from scipy.stats import hypergeom  # takes a second, and every command imports this module

    return np.asarray(hypergeom.pmf(np.arange(min(first, second) + 1), sessions, first, second))


def overlap_p_value(
    weight: int, sessions: int, firsts: Iterable[int], seconds: Iterable[int]
) -> float:
    """Returns P(at least `weight` sessions are shared), with the overlaps added over emotions.

    `firsts` and `seconds` hold each company's number of sessions with each emotion.
    """
    counts = zip(map(int, firsts), map(int, seconds), strict=True)
    by_emotion = (_overlap_pmf(int(sessions), *pair) for pair in counts)
    return min(1.0, float(reduce(np.convolve, by_emotion)[int(weight) :].sum()))
