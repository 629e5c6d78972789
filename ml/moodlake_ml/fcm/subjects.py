"""Assesses each subject: its score, what to fix first, and the scores' agreement with ratings."""

import zlib
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from moodlake_ml.fcm.evaluation import INTERVAL, FittedMap, Result
from moodlake_ml.fcm.model import Array, activate
from moodlake_ml.impacts.fitting import FittedImpacts, opinions_of, score_matrix
from moodlake_ml.impacts.gains import priorities
from moodlake_ml.impacts.opinions import Opinions

MINIMUM_COUNTS = (1, 5, 10)
MIN_SUBJECTS = 6  # for a correlation: with fewer, not even a perfect order has p < 0.01
MIN_REVIEWS_FOR_PRIORITIES = 5
VALIDATED = ["reviews", "predicted_satisfaction", "mean_stars", "official_rating"]

Row = dict[str, object]

BATCH_REVIEWS = 1000  # so that a subject of any size fits in memory


def assess(
    table: pa.Table, fitted: FittedMap, fitted_impacts: FittedImpacts
) -> tuple[list[Row], list[Row]]:
    """Returns the scores and priorities of the subjects in `table`, which has all their reviews."""
    edges = fitted.weights.head(fitted.resampled.shape[1])
    names, weights = edges["source"].tolist(), edges["weight"].fillna(0).to_numpy()
    all_weights, (impacts, outcome) = np.vstack([weights, fitted.resampled]), fitted_impacts

    table = table.sort_by([("subject", "ascending"), ("review_id", "ascending")])
    runs = pc.run_end_encode(table["subject"].combine_chunks())
    ends = runs.run_ends.to_numpy()
    starts = np.r_[0, ends[:-1]]
    drivers = np.nan_to_num(score_matrix(table)[:, :-1].astype(np.float32)).astype(float)
    in_map, is_read, is_recent, stars, official = (
        table[name].to_numpy()
        for name in ("in_map", "is_read", "is_recent", "stars", "official_rating")
    )
    mapped = np.column_stack([activate(drivers, weights), stars, official, drivers])
    mapped[~in_map] = np.nan
    means, opinions = _means(np.column_stack([stars, mapped]), starts), opinions_of(table, outcome)

    scores: list[Row] = []
    ranked: list[Row] = []
    for subject, rows, (all_stars, predicted, mean_stars, rating, *activations) in zip(
        runs.values.to_pylist(), map(slice, starts, ends), means.tolist(), strict=True
    ):
        if not in_map[rows].any():
            continue
        one_subject = np.zeros_like(in_map[rows], int)
        own = Opinions(opinions.terms[rows], opinions.outcome[rows], one_subject, is_recent[rows])
        own = own.where(is_read[rows])
        scores.append(
            {
                "subject": subject,
                "reviews": int(in_map[rows].sum()),
                "predicted_satisfaction": predicted,
                "mean_stars": mean_stars,
                "official_rating": rating,
                "activations": dict(zip(names, activations, strict=True)),
                "all_reviews": int(rows.stop - rows.start),
                "all_mean_stars": all_stars,
                "read_reviews": len(own.terms),
                "driver_reviews": int(own.terms.any(axis=1).sum()),
                "complaints": _complaints(names, own),
                "recent_reviews": len(own.recent().terms),
                "recent_complaints": _complaints(names, own.recent()),
            }
        )
        if len(own.terms) < MIN_REVIEWS_FOR_PRIORITIES:
            continue
        rng = np.random.default_rng(zlib.crc32(subject.encode()))
        if fixes := list(priorities(own, impacts, rng)):
            chosen = [fix.driver for fix in fixes]
            counted = in_map[rows] & is_recent[rows]
            gains = _map_gains(drivers[rows][counted], chosen, all_weights, rng)
            for rank, (fix, gain) in enumerate(zip(fixes, gains, strict=True), 1):
                named = {"subject": subject, "driver": names[fix.driver], "outcome": outcome}
                ranked.append(fix._asdict() | gain | named | {"rank": rank})
    return scores, ranked


def _complaints(names: list[str], opinions: Opinions) -> dict[str, int]:
    return dict(zip(names, map(int, opinions.complaints.sum(axis=0)), strict=True))


def _means(values: Array, starts: np.ndarray) -> Array:
    """Returns the columns' means, without their NaNs, for the rows from each start to the next."""
    known = np.add.reduceat(np.isfinite(values), starts, dtype=int)
    return np.asarray(
        np.add.reduceat(np.nan_to_num(values), starts) / np.where(known, known, np.nan)
    )


def validation(table: pd.DataFrame) -> Iterator[Result]:
    """Yields correlations with reviewers' stars and the official rating: the paper's Table 5."""
    from scipy.stats import pearsonr, spearmanr

    predicted = "predicted_satisfaction"
    for name, rating in {"stars": "mean_stars", "official": "official_rating"}.items():
        for minimum in MINIMUM_COUNTS:
            rated = table[table["reviews"] >= minimum].dropna(subset=rating)
            # Means of equal ratings differ in their last digits.
            pair = rated[[predicted, rating]].astype(float).round(9)
            if len(rated) < MIN_SUBJECTS or pair.nunique().min() < 2:
                continue
            for method, correlation in {"pearson": pearsonr, "spearman": spearmanr}.items():
                r, p = correlation(pair[predicted], pair[rating])
                count, test = int(rated["reviews"].sum()), f"subject_{name}_{method}"
                yield Result(test, "fcm", r, count, minimum, p_value=p, subjects=len(rated))


def _map_gains(
    drivers: Array, candidates: list[int], weights: Array, rng: np.random.Generator
) -> list[dict[str, float]]:
    """Returns the rise in predicted satisfaction if the complaints about each candidate scored 0.

    The first row of `weights` gives the estimate. The other rows give its interval, and the
    subject's reviews are resampled for each of them.
    """
    gains = _resampled_gains(
        drivers.astype(np.float32), candidates, weights.astype(np.float32), rng
    )
    lows, highs = np.percentile(gains[:, 1:], INTERVAL, axis=1)
    return [
        {"gain": gain, "gain_low": low, "gain_high": high}
        for gain, low, high in zip(gains[:, 0], lows, highs, strict=True)
    ]


def _resampled_gains(
    drivers: Array, candidates: list[int], weights: Array, rng: np.random.Generator
) -> Array:
    """Returns candidates by rows of `weights`. Only a review with a complaint can gain."""
    unhappy = drivers[(drivers[:, candidates] < 0).any(axis=1)]
    rises, total = np.zeros((len(candidates), len(weights))), np.zeros(len(weights))
    for start in range(0, len(unhappy), BATCH_REVIEWS):
        batch = unhappy[start : start + BATCH_REVIEWS]
        counts = rng.standard_exponential((len(batch), len(weights)))
        total += counts.sum(axis=0)
        counts[:, 0] = 1
        now = activate(batch, weights.T)
        for rise, driver in zip(rises, candidates, strict=True):
            rows = np.flatnonzero(batch[:, driver] < 0)
            fixed = batch[rows]
            fixed[:, driver] = 0
            rise += np.einsum("ij,ij->j", counts[rows], activate(fixed, weights.T) - now[rows])
    total += rng.standard_gamma(len(drivers) - len(unhappy), len(weights))  # the other reviews
    total[0] = len(drivers)
    return np.asarray(rises / total.clip(min=1e-9))  # the map may be able to use no recent review
