"""Tallies a period's complaints, and tests which topics have a larger share than before."""

import math
import zlib
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.topics.words import phrases

MIN_REVIEWS = 5  # in a rise
MIN_RATIO = 1.5  # of a rise's reviews to those expected


class Tally(NamedTuple):
    """How many reviews have each topic. It keeps hashes, so that a stored one holds no text."""

    keys: NDArray[np.uint32]
    counts: NDArray[np.uint32]

    @staticmethod
    def key(topic: str) -> int:
        return zlib.crc32(topic.encode())

    @classmethod
    def of(cls, topics: Iterable[str]) -> "Tally":
        keys = np.fromiter(map(zlib.crc32, map(str.encode, topics)), np.uint32)
        distinct, counts = np.unique(keys, return_counts=True)
        return cls(distinct, counts.astype(np.uint32))

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Tally":
        return cls(*np.frombuffer(stored, "<u4").reshape(2, -1))

    def to_bytes(self) -> bytes:
        return np.array(self, "<u4").tobytes()


class Complaint(NamedTuple):
    review_id: str
    aspects: dict[str, str | None]  # those that it scores below 0, with their evidence
    text: str  # the part of the review that complains


class Period(NamedTuple):
    number: int  # consecutive periods have consecutive numbers
    reviews: int
    read_reviews: int
    complaining: int
    aspects: Tally
    phrases: Tally
    complaints: Sequence[Complaint] | None = None  # None if it only serves as a baseline

    @classmethod
    def of(cls, number: int, reviews: int, read: int, complaints: Sequence[Complaint]) -> "Period":
        aspects = Tally.of(chain.from_iterable(each.aspects for each in complaints))
        worded = Tally.of(chain.from_iterable(phrases(each.text) for each in complaints))
        return cls(number, reviews, read, len(complaints), aspects, worded, complaints)


class Risen(NamedTuple):
    p_value: float
    key: int
    expected: float


def rising(
    now: Tally, earlier: Sequence[Tally], totals: Sequence[tuple[int, int]], max_p: float
) -> tuple[int, list[Risen]]:
    """Returns the number of tests, and the rises with p at most `max_p` over that number.

    A topic must rise as a share of each of `totals`, which count reviews now and earlier.
    """
    if not len(now.keys) or not all(before for _, before in totals):
        return 0, []
    keys, counts = map(np.concatenate, zip(now, *earlier, strict=True))
    _, places = np.unique(keys, return_inverse=True)
    together = np.bincount(places, counts).astype(int)
    # Which topics count as tests must not depend on how their reviews fall between the periods.
    tests = int((together >= MIN_REVIEWS).sum())
    before = together[places[: len(now.keys)]] - now.counts
    growths = [present / past for present, past in totals]
    is_high = now.counts >= np.maximum(MIN_REVIEWS, MIN_RATIO * max(growths) * before)
    found = []
    for key, present, past in zip(*(e[is_high].tolist() for e in (*now, before)), strict=True):
        p_value = max(fisher_p(present, a, past, b, max_p / tests) for a, b in totals)
        if p_value <= max_p / tests:
            found.append(Risen(p_value, key, past * growths[0]))
    return tests, sorted(found)


def fisher_p(now: int, of_now: int, before: int, of_before: int, max_p: float = 1) -> float:
    """Returns the p-value of Fisher's exact test that the first share is larger.

    It returns 1 if the tail's first term is already above `max_p`, to spare most calls of SciPy.
    """
    everyone, both = of_now + of_before, now + before
    first = _log_comb(of_now, now) + _log_comb(of_before, before) - _log_comb(everyone, both)
    if first > math.log(max_p):
        return 1
    from scipy.stats import hypergeom

    return float(hypergeom.sf(now - 1, everyone, both, of_now))


def _log_comb(whole: int, part: int) -> float:
    return math.lgamma(whole + 1) - math.lgamma(part + 1) - math.lgamma(max(0, whole - part) + 1)
