"""How likely two companies are to share so many sessions by chance."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from math import comb

import numpy as np


@lru_cache(maxsize=100_000)
def _overlaps(sessions: int, first: int, second: int) -> list[float]:
    """The hypergeometric distribution of the sessions that two random choices have in common."""
    ways = comb(sessions, second)
    shared = range(min(first, second) + 1)
    return [comb(first, k) * comb(sessions - first, second - k) / ways for k in shared]


def overlap_p_value(
    weight: int, sessions: int, firsts: Iterable[int], seconds: Iterable[int]
) -> float:
    """P(at least `weight` shared), given each company's number of sessions with each emotion."""
    counts = zip(map(int, firsts), map(int, seconds), strict=True)
    each = (np.array(_overlaps(int(sessions), *pair)) for pair in counts)
    return min(1.0, float(reduce(np.convolve, each)[int(weight) :].sum()))
