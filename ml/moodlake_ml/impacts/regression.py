"""Regresses the outcome on complaints and praise, and pools parts of the reviews toward all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from moodlake_ml.impacts.opinions import Array, Mask, Moments, Opinions, sums_by
from moodlake_ml.impacts.pooling import TINY, Parts, coefficient_spread, complaint_rates

Z = 1.96  # for a 95% interval
MIN_COMPLAINTS = 10  # with an outcome, for a loss to be established


class Estimate(NamedTuple):
    value: Array
    variance: Array

    @property
    def low(self) -> Array:
        return self.value - Z * np.sqrt(self.variance)

    @property
    def high(self) -> Array:
        return self.value + Z * np.sqrt(self.variance)

    def plus(self, other: "Estimate") -> "Estimate":
        return Estimate(self.value + other.value, self.variance + other.variance)

    def first(self, count: int) -> "Estimate":
        return Estimate(self.value[:count], self.variance[:count])

    def draws(self, count: int, rng: np.random.Generator) -> Array:
        return rng.normal(self.value, np.sqrt(self.variance), (count, len(self.value)))


class Correction(NamedTuple):
    """What people's labels say of the reader's errors."""

    effects: Estimate  # to add, by term
    log_rates: Estimate  # to add to the logarithm of each driver's complaint rate
    labels: int = 0  # the reviews that it rests on

    @classmethod
    def none(cls, drivers: int) -> "Correction":
        return cls(Estimate(*np.zeros((2, 2 * drivers))), Estimate(*np.zeros((2, drivers))))


@dataclass(frozen=True)
class Impacts:
    """The regression on all the reviews. Its arrays are by term, or by driver."""

    coefficients: Array
    covariance: Array
    noise: Array  # the residuals' variance in the reviews that have the term
    rated: Array  # the reviews that have the term and an outcome
    subject_spread: Array  # the covariance of the subjects' true coefficients
    rates: Array  # the share of reviews with a complaint
    prior_reviews: Array  # how many of a subject's own reviews `rates` counts for
    best: float  # the highest outcome of any review
    correction: Correction

    @property
    def effects(self) -> Estimate:
        own = Estimate(self.coefficients, self.covariance.diagonal())
        return own.plus(self.correction.effects)

    @property
    def is_loss(self) -> Mask:
        """Whether a complaint about each driver clearly goes with a lower outcome."""
        return ((self.effects.high < 0) & (self.rated >= MIN_COMPLAINTS))[: len(self.rates)]

    def pooled(self, part: Moments, spread: Array) -> Estimate:
        """Returns a subject's or segment's effects: the less data, the nearer to those of all."""
        prior = np.linalg.inv(spread) * np.sqrt(np.outer(self.noise, self.noise))
        inverse = np.linalg.inv(part.gram + prior)
        shift = inverse @ (part.cross - part.gram @ self.coefficients)
        borrowed = np.eye(len(inverse)) - inverse @ part.gram
        variance = (borrowed @ self.covariance * borrowed).sum(1) + inverse.diagonal() * self.noise
        return Estimate(self.coefficients + shift, variance).plus(self.correction.effects)

    def spread_of(self, parts: Sequence[Moments]) -> Array:
        grams, crosses = map(np.array, zip(*parts, strict=True))
        fitted = grams @ self.coefficients
        sums = Parts(grams.diagonal(axis1=1, axis2=2), fitted, crosses - fitted)
        return coefficient_spread(sums, self.coefficients, self.noise)


def fit_impacts(opinions: Opinions, correction: Correction | None = None) -> Impacts:
    """Fits least squares within subjects, with errors that allow for unequal noise (HC3)."""
    centred = opinions.within_subjects()
    x, y, groups = centred.terms, centred.outcome, centred.subjects
    moments = Moments.of(x, y)
    coefficients, inverse = moments.solve(), moments.inverse()
    residuals = y - x @ coefficients
    leverage = (x @ inverse * x).sum(axis=1) + 1 / np.bincount(groups)[groups]
    squares = (residuals / (1 - leverage).clip(min=0.1)) ** 2
    # A few more reviews of the usual noise, so that a rare term's interval is not narrow by luck.
    usual = (squares.sum() / max(1, len(y)) + TINY) * np.eye(x.shape[1])
    meat = (x.T * squares) @ x + usual
    noise = meat.diagonal() / (moments.gram.diagonal() + 1)
    parts = Parts(
        *(sums_by(groups, x * by) for by in (x, (y - residuals)[:, None], residuals[:, None]))
    )
    return Impacts(
        coefficients,
        inverse @ meat @ inverse,
        noise,
        opinions.terms[opinions.is_rated].sum(axis=0),
        coefficient_spread(parts, coefficients, noise),
        *complaint_rates(opinions),
        float(opinions.outcome[opinions.is_rated].max(initial=-1)),
        correction or Correction.none(opinions.drivers),
    )
