"""Fits the impacts on staged reviews, and tabulates them by segment."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from moodlake_ml.impacts.correction import correction_from_labels
from moodlake_ml.impacts.gains import Gains
from moodlake_ml.impacts.opinions import Array, Moments, Opinions, terms_of
from moodlake_ml.impacts.regression import Estimate, Impacts, fit_impacts

STARS = "stars"
MIN_RATED = 50  # with fewer, the outcome is the target's score


class Counts(NamedTuple):
    """Of all a segment's reviews that were read, and not only of its sample."""

    reviews: int
    complaints: Sequence[int]
    praises: Sequence[int]


class FittedImpacts(NamedTuple):
    impacts: Impacts
    outcome: str  # STARS, or the target's name


def score_matrix(table: pa.Table, column: str = "scores") -> Array:
    """Returns reviews by concepts, with the target last. NaN is not mentioned."""
    return np.asarray(pc.list_flatten(table[column]).to_numpy(), float).reshape(len(table), -1)


def opinions_of(table: pa.Table, outcome: str) -> Opinions:
    scores = score_matrix(table)
    subjects, _ = pd.factorize(table["subject"].to_pandas(), use_na_sentinel=False)
    values = table["stars"].to_numpy() if outcome == STARS else scores[:, -1]
    return Opinions(terms_of(scores[:, :-1]), values, subjects)


def fit(table: pa.Table, target: str) -> FittedImpacts:
    """`table` has reviews that were read. A labelled one has the reader's own `model_scores`."""
    stars = table["stars"].drop_null()
    outcome = STARS if len(stars) >= MIN_RATED and len(stars.unique()) > 1 else target
    opinions, as_read = opinions_of(table, outcome), score_matrix(table).copy()
    if not (is_labelled := table["model_scores"].is_valid().to_numpy()).any():
        return FittedImpacts(fit_impacts(opinions), outcome)
    as_read[is_labelled] = score_matrix(table.filter(is_labelled), "model_scores")
    # As a sheet of corrections is chosen: by the confidence, or else by the score nearest 0.
    confidence, nearest = table["confidence"].to_numpy(), np.fmin.reduce(abs(as_read), axis=1)
    sureness = np.nan_to_num(np.where(np.isnan(confidence), nearest, confidence), nan=1)
    correction = correction_from_labels(opinions, is_labelled, terms_of(as_read[:, :-1]), sureness)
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
