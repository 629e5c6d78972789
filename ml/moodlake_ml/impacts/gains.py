"""The rise in the mean outcome if one kind of complaint ended, and which to end first."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from moodlake_ml.impacts.opinions import Array, Opinions
from moodlake_ml.impacts.regression import Estimate, Impacts, fit_impacts

DRAWS = 1000
CLEAR_LEAD = 0.95  # the chance that one driver's gain is above all the later ones'
SPLITS, MIN_SPLIT_REVIEWS = 10, 20
SPLIT_SUBJECTS = (3, 100)  # the fewest and the most subjects to test
SPLIT_REVIEWS = 20_000  # subjects beyond the fewest are added only up to this many reviews in all


class Gains(NamedTuple):
    """By driver: the complaint rate, times the loss from a complaint."""

    effects: Estimate
    complaints: Array  # the two parameters of the rate's beta distribution
    others: Array
    log_rates: Estimate  # the correction for the reader's errors
    room: float = np.inf  # from the mean outcome to the top of the scale

    @property
    def value(self) -> Array:
        rates = self.complaints / (self.complaints + self.others) * np.exp(self.log_rates.value)
        return (-rates * self.effects.value[: len(rates)]).clip(max=self.room)

    def draws(self, rng: np.random.Generator) -> Array:
        rates = rng.beta(self.complaints, self.others, (DRAWS, len(self.others)))
        rates *= np.exp(self.log_rates.draws(DRAWS, rng))
        effects = self.effects.first(len(self.others)).draws(DRAWS, rng)
        return (-rates * effects).clip(max=self.room)


class Priority(NamedTuple):
    driver: int
    complaints: int
    stars_per_complaint: float
    stars_to_gain: float
    stars_to_gain_low: float
    stars_to_gain_high: float
    chance_first: float
    clear_lead: bool | None  # None for the last


def priorities(own: Opinions, impacts: Impacts, rng: np.random.Generator) -> Iterator[Priority]:
    """Yields the drivers that one subject should fix, the largest gain first."""
    gains, order = _ranked(own, impacts)
    if not order:
        return
    draws, values = gains.draws(rng)[:, order], gains.value
    lows, highs = np.percentile(draws, (2.5, 97.5), axis=0)
    firsts = np.bincount(draws.argmax(axis=1), minlength=len(order)) / DRAWS
    best_after = np.maximum.accumulate(draws[:, :0:-1], axis=1)[:, ::-1]
    leads = [*((draws[:, :-1] > best_after).mean(axis=0) >= CLEAR_LEAD).tolist(), None]
    for n, driver in enumerate(order):
        counted = int(own.recent().complaints[:, driver].sum()), gains.effects.value[driver]
        yield Priority(driver, *counted, values[driver], lows[n], highs[n], firsts[n], leads[n])


def _ranked(own: Opinions, impacts: Impacts) -> tuple[Gains, list[int]]:
    """Both a subject's losses and its complaint rates are pooled toward those of all subjects.

    The rates are those of its recent reviews, so that a fault that has ended is not advice.
    """
    recent = own.recent()
    complaints, prior = recent.complaints.sum(axis=0), impacts.prior_reviews
    rated = recent.outcome[recent.is_rated]
    gains = Gains(
        impacts.pooled(own.moments(), impacts.subject_spread),
        complaints + prior * impacts.rates,
        len(recent.terms) - complaints + prior * (1 - impacts.rates),
        impacts.correction.log_rates,
        impacts.best - rated.mean() if len(rated) else np.inf,
    )
    values = gains.value
    is_listed = impacts.is_loss & (complaints > 0) & (values > 0)
    return gains, [n for n in np.argsort(-values, kind="stable").tolist() if is_listed[n]]


class Agreement(NamedTuple):
    same_subject: float  # how often two halves of a subject's reviews put one driver first
    other_subject: float | None  # how often halves of two different subjects do
    subjects: int
    reviews: int


def split_half_agreement(opinions: Opinions) -> Agreement | None:
    """Splits the largest subjects' reviews at random, and repeats the whole fit on each half.

    Pooling makes all subjects' advice alike, and so raises agreement. `other_subject` shows that.
    """
    sizes = np.bincount(opinions.subjects)
    by_size = np.argsort(-sizes, kind="stable")
    largest = by_size[: np.clip((sizes[by_size].cumsum() <= SPLIT_REVIEWS).sum(), *SPLIT_SUBJECTS)]
    if not (tested := largest[sizes[largest] >= MIN_SPLIT_REVIEWS].tolist()):
        return None
    opinions = opinions.where(np.isin(opinions.subjects, largest))
    rng = np.random.default_rng(0)
    same = alike = pairs = crossings = 0
    for _ in range(SPLITS):
        side = rng.random(len(opinions.terms)) < 0.5
        one, two = (_firsts(opinions.where(rows), tested) for rows in (side, ~side))
        both = one.keys() & two.keys()
        firsts = Counter(two[subject] for subject in both)
        same += sum(one[subject] == two[subject] for subject in both)
        alike += sum(firsts[one[subject]] for subject in both)
        pairs += len(both)
        crossings += len(both) * (len(both) - 1)
    if pairs < SPLITS * len(tested) / 2:  # halves are too small to give advice
        return None
    other = (alike - same) / crossings if crossings else None
    return Agreement(same / pairs, other, len(tested), int(sizes[tested].sum()))


def _firsts(half: Opinions, subjects: list[int]) -> dict[int, int]:
    impacts = fit_impacts(half)
    orders = {each: _ranked(half.where(half.subjects == each), impacts)[1] for each in subjects}
    return {subject: order[0] for subject, order in orders.items() if order}
