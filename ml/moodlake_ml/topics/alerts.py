"""Finds the complaints that are suddenly more common at one subject, from its own past alone."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple

import pyarrow as pa

from moodlake_ml.topics.rises import Complaint, Period, Tally, rising
from moodlake_ml.topics.words import as_written, phrases

BASELINE_PERIODS = 12
MIN_EARLIER_COMPLAINTS = 20  # with fewer, no rise among the complaints could be shown
SAME_REVIEWS = 0.5  # a phrase is dropped if stronger rises cover this share of its reviews
QUOTE_CHARACTERS = 100  # a longer quote must say more to be chosen

_SENTENCE = re.compile(r"[^.!?\n]+")

_COUNTS, _TALLIES = ("reviews", "read_reviews", "complaining"), ("aspects", "phrases")


class Rise(NamedTuple):
    kind: str  # aspect or phrase
    topic: str
    reviews: int
    expected: float
    p_value: float
    review_id: str
    evidence: str | None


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
    tests, found = rising(period.aspects, [each.aspects for each in baseline], totals, max_p)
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
    tests, found = rising(period.phrases, [each.phrases for each in baseline], totals, max_p)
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


def _typical(quotes: Sequence[tuple[str, str | None]]) -> tuple[str, str | None]:
    """Returns the review id and quote that share the most phrases with the others."""
    listed = [phrases(quote or "") for _, quote in quotes]
    shared = Counter(chain.from_iterable(listed))

    def merit(position: int) -> tuple[float, str]:
        review_id, quote = quotes[position]
        overlap = sum(shared[phrase] - 1 for phrase in listed[position])
        return overlap / max(len(quote or ""), QUOTE_CHARACTERS), review_id

    return quotes[max(range(len(quotes)), key=merit)]
