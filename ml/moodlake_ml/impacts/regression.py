"""Regresses the outcome on complaints and praise, and pools parts of the reviews toward all.

A part is a subject or a segment. How much the parts truly differ decides how far each is pooled.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from moodlake_ml.impacts.opinions import (
    MIN_SUBJECT_REVIEWS,
    Array,
    Mask,
    Moments,
    Opinions,
    sums_by,
)

Z = 1.96  # for a 95% interval
MIN_COMPLAINTS = 10  # a loss is a finding only with this many complaints that have an outcome

MIN_SPREAD = 0.05  # as a share of the noise, since a few parts can seem alike by chance
PRIOR_REVIEWS = (2, 200)  # the range of how many reviews the overall complaint rate counts for
TINY = 1e-12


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


class _Parts(NamedTuple):
    """Arrays of parts by terms. Each sums, over a part's reviews, the term times the field."""

    itself: Array
    fitted: Array  # the prediction of the regression on all reviews
    residual: Array


class Correction(NamedTuple):
    """What people's labels say of the reader's errors."""

    effects: Estimate  # to add, by term
    log_rates: Estimate  # to add to the logarithm of each driver's complaint rate
    labels: int = 0  # how many labelled reviews it uses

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
    rates: Array  # the share of recent reviews with a complaint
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
        """Returns a subject's or segment's effects: with less data, nearer to the overall ones."""
        prior = np.linalg.inv(spread) * np.sqrt(np.outer(self.noise, self.noise))
        inverse = np.linalg.inv(part.gram + prior)
        shift = inverse @ (part.cross - part.gram @ self.coefficients)
        borrowed = np.eye(len(inverse)) - inverse @ part.gram
        variance = (borrowed @ self.covariance * borrowed).sum(1) + inverse.diagonal() * self.noise
        return Estimate(self.coefficients + shift, variance).plus(self.correction.effects)

    def spread_of(self, parts: Sequence[Moments]) -> Array:
        grams, crosses = map(np.array, zip(*parts, strict=True))
        fitted = grams @ self.coefficients
        sums = _Parts(grams.diagonal(axis1=1, axis2=2), fitted, crosses - fitted)
        return _coefficient_spread(sums, self.coefficients, self.noise)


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
    parts = _Parts(
        *(sums_by(groups, x * by) for by in (x, (y - residuals)[:, None], residuals[:, None]))
    )
    return Impacts(
        coefficients,
        inverse @ meat @ inverse,
        noise,
        opinions.terms[opinions.is_rated].sum(axis=0),
        _coefficient_spread(parts, coefficients, noise),
        *_complaint_rates(opinions.recent()),
        float(opinions.outcome[opinions.is_rated].max(initial=-1)),
        correction or Correction.none(opinions.drivers),
    )


def _coefficient_spread(parts: _Parts, coefficients: Array, noise: Array) -> Array:
    """Returns the covariance of the parts' true coefficients around those of all reviews.

    It has two sources. All of a part's coefficients may be larger together, as where ratings are
    far from the top and so have room to move. And each may differ on its own.
    """
    size, surprise = parts.fitted @ coefficients, parts.residual @ coefficients
    shares = parts.itself.sum(axis=0) * coefficients**2 + TINY
    weights, stretch = size / np.average(noise, weights=shares), surprise / size.clip(min=TINY)
    together = _excess_variance(weights[:, None], stretch[:, None])
    stretch *= together * weights / (1 + together * weights)
    own = (parts.residual - stretch[:, None] * parts.fitted) / parts.itself.clip(min=TINY)
    complaints = slice(len(noise) // 2)
    apart = _excess_variance((parts.itself / noise)[:, complaints], own[:, complaints])
    apart = max(apart, MIN_SPREAD**2 * float(noise.mean()))
    return np.asarray(together * np.outer(coefficients, coefficients) + apart * np.eye(len(noise)))


def _complaint_rates(opinions: Opinions) -> tuple[Array, Array]:
    """Returns the mean and strength of a beta prior for each driver's complaint rate."""
    rates = (opinions.complaints.sum(axis=0) + 0.5) / (len(opinions.terms) + 1)
    sizes, noise = np.bincount(opinions.subjects), rates * (1 - rates)
    if (is_large := sizes >= MIN_SUBJECT_REVIEWS).sum() < 3:
        return rates, np.full_like(rates, PRIOR_REVIEWS[0])
    counts, large = sums_by(opinions.subjects, opinions.complaints)[is_large], sizes[is_large, None]
    weights, deviations = large / noise, counts / large - rates
    spreads = [_excess_variance(weights[:, [n]], deviations[:, [n]]) for n in range(len(rates))]
    return rates, np.clip(noise / (np.array(spreads) + TINY) - 1, *PRIOR_REVIEWS)


def _excess_variance(weights: Array, deviations: Array) -> float:
    """Returns how much more the rows vary than chance makes them (DerSimonian and Laird).

    The columns share one answer. A weight is 1 over the variance that chance gives.
    """
    total, freedom = weights.sum(axis=0), ((weights > 0).sum(axis=0) - 1).clip(min=0)
    excess = (weights * deviations**2).sum() - freedom.sum()
    scale = (total - (weights**2).sum(axis=0) / total.clip(min=TINY)).sum()
    return max(0.0, float(excess / scale)) if freedom.any() and scale > 0 else 0.0
