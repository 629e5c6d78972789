"""Finds the complaints that are suddenly more common at one subject, judging by its own past."""

import math
import re
import zlib
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from moodlake_ml.topics.words import as_written, phrases

BASELINE_PERIODS = 12
MIN_REVIEWS = 5  # in a rise
MIN_RATIO = 1.5  # of a rise's reviews to those expected
MIN_EARLIER_COMPLAINTS = 20  # with fewer, no rise among the complaints could be shown
SAME_REVIEWS = 0.5  # a phrase is dropped if stronger rises cover this share of its reviews
QUOTE_CHARACTERS = 100  # a longer quote must say more to be chosen
MAX_LISTED = 20  # reviews of a rise

_SENTENCE = re.compile(r"[^.!?\n]+")

_COUNTS, _TALLIES = ("reviews", "read_reviews", "complaining"), ("aspects", "phrases")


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


class Rise(NamedTuple):
    kind: str  # aspect or phrase
    topic: str
    reviews: int
    expected: float
    p_value: float
    review_id: str
    evidence: str | None
    review_ids: list[str]


class Tested(NamedTuple):
    period: Period
    tests: int
    rises: list[Rise]


def tested_periods(
    batches: Iterable[pa.RecordBatch],
    number_of: Callable[[date], int],
    start_of: Callable[[int], date],
    max_p: float,
    schema: pa.Schema,
) -> Iterator[pa.RecordBatch]:
    """Yields the tallies, tests and rises of each period whose row has `complaints`.

    A row with stored tallies instead serves only as a baseline. The rows must be sorted by subject,
    segment and period.
    """
    rows = (row for batch in batches for row in batch.to_pylist())
    for (subject, segment), own in groupby(rows, itemgetter("subject", "segment")):
        periods = (_period(row, number_of(row["period"])) for row in own)
        tested = [
            {"subject": subject, "segment": segment, "period": start_of(period.number)}
            | {name: getattr(period, name) for name in _COUNTS}
            | {name: getattr(period, name).to_bytes() for name in _TALLIES}
            | {"tests": tests, "rises": [rise._asdict() for rise in rises]}
            for period, tests, rises in find_rises(periods, max_p)
        ]
        if tested:
            yield pa.RecordBatch.from_pylist(tested, schema)


def _period(row: dict[str, Any], number: int) -> Period:
    reviews, read, complaining = itemgetter(*_COUNTS)(row)
    if row["complaints"] is None:
        aspects, phrases = (Tally.from_bytes(row[name]) for name in _TALLIES)
        return Period(number, reviews, read, complaining, aspects, phrases)
    complaints = [
        Complaint(each["review_id"], dict(each["negative"] or ()), each["complaint"])
        for each in row["complaints"]
    ]
    return Period.of(number, reviews, read, complaints)


def find_rises(periods: Iterable[Period], max_p: float) -> Iterator[Tested]:
    """Tests each of a subject's periods that has `complaints` against the earlier periods."""
    baseline: deque[Period] = deque()
    for period in periods:
        while baseline and baseline[0].number < period.number - BASELINE_PERIODS:
            baseline.popleft()
        if period.complaints is not None:
            aspect_tests, aspects = _aspect_rises(period, period.complaints, baseline, max_p)
            phrase_tests, worded = _phrase_rises(period, period.complaints, baseline, max_p)
            yield Tested(period, aspect_tests + phrase_tests, [*aspects, *worded])
        baseline.append(period._replace(complaints=None))


def _aspect_rises(
    period: Period, complaints: Sequence[Complaint], baseline: Sequence[Period], max_p: float
) -> tuple[int, list[Rise]]:
    totals = [(period.read_reviews, sum(each.read_reviews for each in baseline))]
    tests, found = _significant_rises(
        period.aspects, [each.aspects for each in baseline], totals, max_p
    )
    rises = []
    for p_value, key, expected in found:
        name = next(name for each in complaints for name in each.aspects if Tally.key(name) == key)
        quotes = [(c.review_id, c.aspects[name]) for c in complaints if name in c.aspects]
        rises.append(Rise("aspect", name, len(quotes), expected, p_value, *_typical(quotes)))
    return tests, rises


def _phrase_rises(
    period: Period, complaints: Sequence[Complaint], baseline: Sequence[Period], max_p: float
) -> tuple[int, list[Rise]]:
    """A phrase must also rise among the complaints, or a bad month would raise every word."""
    totals = [(period.reviews, sum(each.reviews for each in baseline))]
    earlier_complaints = sum(each.complaining for each in baseline)
    if earlier_complaints >= MIN_EARLIER_COMPLAINTS:
        totals.append((period.complaining, earlier_complaints))
    tests, found = _significant_rises(
        period.phrases, [each.phrases for each in baseline], totals, max_p
    )
    worded = [(each, as_written(each.text)) for each in complaints] if found else []
    by_key = {Tally.key(phrase): phrase for _, listed in worded for phrase in listed}
    rises: dict[str, Rise] = {}
    covered: set[str] = set()
    for p_value, key, expected in found:
        own = [(complaint, listed) for complaint, listed in worded if by_key[key] in listed]
        ids = {complaint.review_id for complaint, _ in own}
        if len(ids & covered) >= SAME_REVIEWS * len(ids):
            continue
        covered |= ids
        name = _name(by_key[key], [listed for _, listed in own])
        quotes = [
            (complaint.review_id, sentence.strip())
            for complaint, _ in own
            for sentence in _SENTENCE.findall(complaint.text)
            if name in as_written(sentence).values()
        ]
        rises.setdefault(name, Rise("phrase", name, len(own), expected, p_value, *_typical(quotes)))
    return tests, list(rises.values())


def _name(phrase: str, reviews: Sequence[dict[str, str]]) -> str:
    """Returns the phrase as it is most often written. A word is named by its usual pair."""
    pairs = Counter(
        each for listed in reviews for each in listed if " " in each and phrase in each.split()
    )
    usual = [pair for pair, count in sorted(pairs.items()) if count > len(reviews) / 2]
    phrase = max(usual, key=pairs.__getitem__, default=phrase)
    return Counter(sorted(each[phrase] for each in reviews if phrase in each)).most_common(1)[0][0]


def _typical(quotes: Sequence[tuple[str, str | None]]) -> tuple[str, str | None, list[str]]:
    """Returns the review id and quote that share the most phrases with the others, and more ids."""
    listed = [phrases(quote or "") for _, quote in quotes]
    shared = Counter(chain.from_iterable(listed))

    def merit(position: int) -> tuple[float, str]:
        review_id, quote = quotes[position]
        overlap = sum(shared[phrase] - 1 for phrase in listed[position])
        return overlap / max(len(quote or ""), QUOTE_CHARACTERS), review_id

    best_first = [quotes[n] for n in sorted(range(len(quotes)), key=merit, reverse=True)]
    return *best_first[0], list(dict.fromkeys(id for id, _ in best_first))[:MAX_LISTED]


class _Significant(NamedTuple):
    p_value: float
    key: int
    expected: float


def _significant_rises(
    now: Tally, earlier: Sequence[Tally], totals: Sequence[tuple[int, int]], max_p: float
) -> tuple[int, list[_Significant]]:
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
            found.append(_Significant(p_value, key, past * growths[0]))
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
