"""Finds the complaints that are suddenly more common at one subject, from its own past alone."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.topics.words import MAX_CHARACTERS, phrases

BASELINE_PERIODS = 12
MIN_REVIEWS, MIN_RATIO = 5, 1.5  # of an alert, and over those expected
SAME_REVIEWS = 0.5  # a phrase is dropped if a surer one has this share of its reviews
QUOTE_CHARACTERS = 100  # the length that a quote should be near

_SENTENCE = re.compile(r"[^.!?\n]+")

Counts = NDArray[np.int_]


class Complaint(NamedTuple):
    review_id: str
    aspects: dict[str, str | None]  # those that it scores below 0, with their evidence
    text: str  # the part of the review that complains


@dataclass
class Period:
    start: date
    number: int  # consecutive periods have consecutive numbers
    reviews: int
    read_reviews: int
    complaints: list[Complaint]

    @cached_property
    def aspects(self) -> Counter[str]:
        return Counter(chain.from_iterable(each.aspects for each in self.complaints))

    @cached_property
    def phrases(self) -> Counter[str]:
        texts = (each.text[:MAX_CHARACTERS] for each in self.complaints)
        return Counter(chain.from_iterable(map(phrases, texts)))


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


def find_rises(periods: Iterable[Period], first: date, max_p: float) -> Iterator[Tested]:
    """Tests each of a subject's periods, from the day `first`, against those before it."""
    baseline: deque[Period] = deque()
    for period in periods:
        while baseline and baseline[0].number < period.number - BASELINE_PERIODS:
            baseline.popleft()
        if baseline and period.start >= first and len(period.complaints) >= MIN_REVIEWS:
            aspect_tests, aspects = _aspect_rises(period, baseline, max_p)
            phrase_tests, worded = _phrase_rises(period, baseline, max_p)
            yield Tested(period, aspect_tests + phrase_tests, [*aspects, *worded])
        baseline.append(period)


def fisher_p(now: Counts, of_now: int, before: Counts, of_before: int) -> NDArray[np.float64]:
    """Returns the one-sided p-values of Fisher's exact test that the first shares are larger."""
    from scipy.stats import hypergeom

    return np.asarray(hypergeom.sf(now - 1, of_now + of_before, now + before, of_now), float)


def _rises(
    now: Counter[str], before: Counter[str], totals: Sequence[tuple[int, int]], max_p: float
) -> tuple[int, list[tuple[float, str, float]]]:
    """Returns the number of tests, and the p-value, topic and expected count of each rise.

    A topic must rise as a share of each of `totals`, which are counts now and before.
    """
    # Which topics count as tests must not depend on how their reviews fall between the periods.
    tests = sum(count >= MIN_REVIEWS for count in (now + before).values())
    if not all(earlier for _, earlier in totals):
        return 0, []
    growths = [present / earlier for present, earlier in totals]
    least = MIN_RATIO * max(growths)
    topics = [t for t, n in now.items() if n >= max(MIN_REVIEWS, least * before[t])]
    if not topics:
        return tests, []
    present, earlier = (np.array([each[topic] for topic in topics]) for each in (now, before))
    p_values = np.max([fisher_p(present, a, earlier, b) for a, b in totals], axis=0)
    found = zip(p_values.tolist(), topics, (earlier * growths[0]).tolist(), strict=True)
    return tests, sorted(each for each in found if each[0] <= max_p)


def _aspect_rises(
    period: Period, baseline: Sequence[Period], max_p: float
) -> tuple[int, list[Rise]]:
    totals = [(period.read_reviews, sum(each.read_reviews for each in baseline))]
    tests, found = _rises(period.aspects, _sum(p.aspects for p in baseline), totals, max_p)
    rises = []
    for p_value, name, expected in found:
        quotes = [(c.review_id, c.aspects[name]) for c in period.complaints if name in c.aspects]
        rises.append(Rise("aspect", name, len(quotes), expected, p_value, *_typical(quotes)))
    return tests, rises


def _phrase_rises(
    period: Period, baseline: Sequence[Period], max_p: float
) -> tuple[int, list[Rise]]:
    """A phrase must also rise among the complaints, or a bad month would raise every word."""
    totals = [
        (period.reviews, sum(each.reviews for each in baseline)),
        (len(period.complaints), sum(len(each.complaints) for each in baseline)),
    ]
    tests, found = _rises(period.phrases, _sum(p.phrases for p in baseline), totals, max_p)
    worded = [(c, phrases(c.text[:MAX_CHARACTERS])) for c in period.complaints] if found else []
    rises: dict[str, Rise] = {}
    covered: set[str] = set()
    for p_value, phrase, expected in found:
        own = [(complaint, listed) for complaint, listed in worded if phrase in listed]
        ids = {complaint.review_id for complaint, _ in own}
        if len(ids & covered) >= SAME_REVIEWS * len(ids):
            continue
        covered |= ids
        name = _name(phrase, [listed for _, listed in own])
        quotes = [
            (complaint.review_id, sentence.strip())
            for complaint, _ in own
            for sentence in _SENTENCE.findall(complaint.text)
            if name in phrases(sentence).values()
        ]
        rises.setdefault(name, Rise("phrase", name, len(own), expected, p_value, *_typical(quotes)))
    return tests, list(rises.values())


def _sum(counts: Iterable[Counter[str]]) -> Counter[str]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return total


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

    def merit(position: int) -> Any:
        review_id, quote = quotes[position]
        overlap = sum(shared[phrase] - 1 for phrase in listed[position])
        return overlap / max(len(quote or ""), QUOTE_CHARACTERS), review_id

    return quotes[max(range(len(quotes)), key=merit)]
