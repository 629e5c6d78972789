"""Corrects the impacts for the reader's errors, by prediction-powered inference.

The labelled reviews stand in for the others twice: with people's labels, and with the reader's.
The difference between the two fits is the reader's bias. This is the predict-then-debias form
(Kluger et al. 2025), since here the reader predicts the regressors and not the outcome.
"""

import numpy as np

from moodlake_ml.impacts.opinions import Array, Mask, Moments, Opinions
from moodlake_ml.impacts.regression import Correction, Estimate

STRATA, MIN_LABELS = 10, 5  # in a stratum, for them to stand in for it
RESAMPLES = 200
# The least bias to expect of a reader: in the outcome's deviations, and as a share of an estimate.
EFFECT_BIAS, SHARE_BIAS = 0.07, 0.15


def correction_from_labels(
    opinions: Opinions, is_labelled: Mask, as_read: Array, sureness: Array
) -> Correction | None:
    """`opinions` holds people's labels where there are some, and `as_read` the reader's terms."""
    rated = opinions.is_rated
    is_labelled, errors = is_labelled[rated], (as_read - opinions.terms)[rated]
    if not is_labelled.any():
        return None
    weights, is_replaced = _stand_ins(is_labelled, sureness[rated])
    if not (stands_in := weights > 0).any():
        return None
    centred, terms = opinions.within_subjects(), opinions.terms[rated]
    x, y = np.column_stack([centred.terms, np.ones(len(terms))]), centred.outcome
    kept, drivers = Moments.of(x[~is_replaced], y[~is_replaced]), opinions.drivers
    kept_counts = terms[~is_replaced, :drivers].sum(axis=0) + 1
    x, y, weights = x[stands_in], y[stands_in], weights[stands_in]
    terms, errors = terms[stands_in], errors[stands_in]

    def fit(shift: Array, counted: Array) -> Array:
        """Returns the effects, and then the logarithms of the complaints' numbers."""
        effects = kept.plus(Moments.of(x + np.pad(shift, ((0, 0), (0, 1))), y, counted)).solve()
        complaints = kept_counts + counted @ (terms + shift)[:, :drivers]
        return np.concatenate([effects[:-1], np.log(complaints)])

    rng = np.random.default_rng(0)
    resampled = (weights * rng.standard_exponential(len(weights)) for _ in range(RESAMPLES))
    bias, *others = (fit(0 * errors, each) - fit(errors, each) for each in (weights, *resampled))
    terms_end = 2 * drivers
    variance = np.var(others, axis=0)
    least = np.hypot(EFFECT_BIAS * centred.outcome.std(), SHARE_BIAS * opinions.moments().solve())
    effects = _shrunk(bias[:terms_end], variance[:terms_end], least)
    log_rates = _shrunk(bias[terms_end:], variance[terms_end:], np.full(drivers, SHARE_BIAS))
    return Correction(effects, log_rates, int(stands_in.sum()))


def _shrunk(bias: Array, variance: Array, least: Array) -> Estimate:
    """Trusts each bias as far as all of them exceed their noise, so as to add little of that."""
    weights = 1 / (variance + (least**2).mean() + 1e-12) ** 2
    expected = np.maximum(least**2, np.average(bias**2 - variance, weights=weights))
    trust = expected / (expected + variance + 1e-12)
    return Estimate(trust * bias, trust * variance)


def _stand_ins(is_labelled: Mask, sureness: Array) -> tuple[Array, Mask]:
    """Returns how many unlabelled reviews each review stands in for, and which those are.

    People often label the reviews that the reader is least sure of. So a label speaks only for
    reviews of which the reader was about as sure.
    """
    strata = np.searchsorted(np.quantile(sureness, np.arange(1, STRATA) / STRATA), sureness)
    labelled, unlabelled = (np.bincount(strata, rows) for rows in (is_labelled, ~is_labelled))
    is_covered = (labelled >= MIN_LABELS)[strata]
    weights = (unlabelled / labelled.clip(min=1))[strata] * (is_labelled & is_covered)
    return weights, is_covered & ~is_labelled
