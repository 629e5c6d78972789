"""Estimates how much subjects or segments truly differ, which decides how far each is pooled."""

from typing import NamedTuple

import numpy as np

from moodlake_ml.impacts.opinions import MIN_SUBJECT_REVIEWS, Array, Opinions, sums_by

MIN_SPREAD = 0.05  # of the noise: a few parts can seem more alike than they are
PRIOR_REVIEWS = (2, 200)  # the least and the most that all subjects' complaint rate counts for
TINY = 1e-12


class Parts(NamedTuple):
    """Sums over each part's reviews, as parts by terms: each term times these."""

    itself: Array
    fitted: Array  # the prediction of the regression on all reviews
    residual: Array


def coefficient_spread(parts: Parts, coefficients: Array, noise: Array) -> Array:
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


def complaint_rates(opinions: Opinions) -> tuple[Array, Array]:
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
