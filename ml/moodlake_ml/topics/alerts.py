"""Finds the complaints that are suddenly more common at one subject, from its own past alone."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from moodlake_ml.topics.periods import Complaint, Period
from moodlake_ml.topics.rises import Tally, rising
from moodlake_ml.topics.words import as_written, phrases

BASELINE_PERIODS = 12
MIN_EARLIER_COMPLAINTS = 20  # with fewer, no rise among the complaints could be shown
SAME_REVIEWS = 0.5  # a phrase is dropped if surer ones have this share of its reviews
QUOTE_CHARACTERS = 100  # a longer quote must say more to be chosen

_SENTENCE = re.compile(r"[^.!?\n]+")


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


def find_rises(periods: Iterable[Period], max_p: float) -> Iterator[Tested]:
    """Tests each of a subject's periods that comes with its complaints against those before it."""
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
    totals = [
        (period.reviews, sum(each.reviews for each in baseline)),
        (period.complaining, sum(each.complaining for each in baseline)),
    ]
    if totals[1][1] < MIN_EARLIER_COMPLAINTS:
        del totals[1]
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
