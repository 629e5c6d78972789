"""Fits the impacts on staged reviews, corrects them with people's labels, and tabulates them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from moodlake_ml.impacts.gains import Gains
from moodlake_ml.impacts.opinions import Array, Mask, Moments, Opinions, terms_of
from moodlake_ml.impacts.regression import Correction, Estimate, Impacts, fit_impacts

STARS = "stars"
MIN_RATED = 50  # with fewer, the outcome is the target's score

STRATA, MIN_LABELS = 10, 5  # a stratum with fewer labels is not corrected
RESAMPLES = 200
# The least bias to expect of a reader: in the outcome's deviations, and as a share of an estimate.
EFFECT_BIAS, SHARE_BIAS = 0.07, 0.15


class Counts(NamedTuple):
    """Counts over all the reviews of a segment that were read, not only over its sample."""

    reviews: int
    complaints: Sequence[int]
    praises: Sequence[int]


class FittedImpacts(NamedTuple):
    impacts: Impacts
    outcome: str  # STARS, or the target's name


def score_matrix(table: pa.Table, column: str = "scores") -> Array:
    """Returns reviews by concepts, with the target last. NaN means not mentioned."""
    return np.asarray(pc.list_flatten(table[column]).to_numpy(), float).reshape(len(table), -1)


def opinions_of(table: pa.Table, outcome: str) -> Opinions:
    scores = score_matrix(table)
    subjects, _ = pd.factorize(table["subject"].to_pandas(), use_na_sentinel=False)
    values = table["stars"].to_numpy() if outcome == STARS else scores[:, -1]
    return Opinions(terms_of(scores[:, :-1]), values, subjects, table["is_recent"].to_numpy())


def fit(table: pa.Table, target: str) -> FittedImpacts:
    """`table` has reviews that were read. A labelled one has the reader's own `model_scores`."""
    stars = table["stars"].drop_null()
    outcome = STARS if len(stars) >= MIN_RATED and len(stars.unique()) > 1 else target
    opinions, as_read = opinions_of(table, outcome), score_matrix(table).copy()
    if not (is_labelled := table["model_scores"].is_valid().to_numpy()).any():
        return FittedImpacts(fit_impacts(opinions), outcome)
    as_read[is_labelled] = score_matrix(table.filter(is_labelled), "model_scores")
    # Reviews are chosen for labelling by their confidence, or else by their score nearest 0.
    confidence, nearest = table["confidence"].to_numpy(), np.fmin.reduce(abs(as_read), axis=1)
    sureness = np.nan_to_num(np.where(np.isnan(confidence), nearest, confidence), nan=1)
    correction = _correction_from_labels(opinions, is_labelled, terms_of(as_read[:, :-1]), sureness)
    return FittedImpacts(fit_impacts(opinions, correction), outcome)


def impact_table(
    fitted: FittedImpacts,
    drivers: Sequence[str],
    counts: Mapping[str, Counts],
    parts: Mapping[str, Moments],
) -> pd.DataFrame:
    """Returns gold.driver_impacts. The segment of `counts` that `parts` lacks is the whole."""
    impacts = fitted.impacts
    spread = impacts.spread_of(list(parts.values())) if parts else impacts.subject_spread
    tables = {}
    for segment, counted in counts.items():
        effects = impacts.pooled(parts[segment], spread) if segment in parts else impacts.effects
        tables[segment] = pd.DataFrame(
            dict(_columns(impacts, effects, counted)), index=list(drivers)
        )
    table = pd.concat(tables, names=["segment", "driver"]).reset_index()
    return table.assign(outcome=fitted.outcome, labels=impacts.correction.labels)


def _columns(impacts: Impacts, effects: Estimate, counts: Counts) -> Iterator[tuple[str, object]]:
    yield from counts._asdict().items()
    known = np.where(impacts.rated > 0, 1, np.nan)
    complaints = np.array(counts.complaints) + 1e-9  # a beta distribution needs more than 0
    others = counts.reviews - complaints + 2e-9
    gains = Gains(effects, complaints, others, impacts.correction.log_rates)
    ends = np.percentile(gains.draws(np.random.default_rng(0)), (2.5, 97.5), axis=0)
    for suffix, by_term, gain in zip(
        ("", "_low", "_high"),
        (effects.value, effects.low, effects.high),
        (gains.value, *ends),
        strict=True,
    ):
        per_complaint, per_praise = np.split(by_term * known, 2)
        yield f"stars_per_complaint{suffix}", per_complaint
        yield f"stars_per_praise{suffix}", per_praise
        yield f"stars_to_gain{suffix}", gain.round(8) * known[: len(gain)]
    yield "finding", impacts.is_loss & (effects.high[: len(complaints)] < 0)


def _correction_from_labels(
    opinions: Opinions, is_labelled: Mask, as_read: Array, sureness: Array
) -> Correction | None:
    """Estimates the reader's bias, by prediction-powered inference.

    The labelled reviews stand in for the others twice: with people's labels, from `opinions`, and
    with the reader's, from `as_read`. The difference between the two fits is the bias. This is the
    predict-then-debias form (Kluger et al. 2025), since the reader predicts the regressors.
    """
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
    bias, *others = (
        fit(np.zeros_like(errors), each) - fit(errors, each) for each in (weights, *resampled)
    )
    terms_end = 2 * drivers
    variance = np.var(others, axis=0)
    least = np.hypot(EFFECT_BIAS * centred.outcome.std(), SHARE_BIAS * opinions.moments().solve())
    effects = _shrunk(bias[:terms_end], variance[:terms_end], least)
    log_rates = _shrunk(bias[terms_end:], variance[terms_end:], np.full(drivers, SHARE_BIAS))
    return Correction(effects, log_rates, int(stands_in.sum()))


def _shrunk(bias: Array, variance: Array, least: Array) -> Estimate:
    """Shrinks the biases toward 0, the more so the less they stand out from their noise."""
    weights = 1 / (variance + (least**2).mean() + 1e-12) ** 2
    expected = np.maximum(least**2, np.average(bias**2 - variance, weights=weights))
    trust = expected / (expected + variance + 1e-12)
    return Estimate(trust * bias, trust * variance)


def _stand_ins(is_labelled: Mask, sureness: Array) -> tuple[Array, Mask]:
    """Returns how many unlabelled reviews each review stands in for, and which those are.

    People often label the reviews that the reader is least sure of. So a label stands in only
    for reviews of which the reader was about as sure.
    """
    strata = np.searchsorted(np.quantile(sureness, np.arange(1, STRATA) / STRATA), sureness)
    labelled, unlabelled = (np.bincount(strata, rows) for rows in (is_labelled, ~is_labelled))
    is_covered = (labelled >= MIN_LABELS)[strata]
    weights = np.where(is_labelled & is_covered, (unlabelled / labelled.clip(min=1))[strata], 0)
    return weights, is_covered & ~is_labelled
