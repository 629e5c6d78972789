"""Assesses each subject: its score, what to fix first, and the scores' agreement with ratings."""

import zlib
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from moodlake_ml.fcm.evaluation import FittedMap, Result
from moodlake_ml.fcm.model import Array, activate
from moodlake_ml.fcm.priorities import map_gains
from moodlake_ml.impacts.gains import priorities
from moodlake_ml.impacts.opinions import Opinions
from moodlake_ml.impacts.staged import FittedImpacts, opinions_of, score_matrix

MINIMUM_COUNTS = (1, 5, 10)
MIN_SUBJECTS = 6  # for a correlation: with fewer, not even a perfect order has p < 0.01
MIN_REVIEWS_FOR_PRIORITIES = 5
VALIDATED = ["reviews", "predicted_satisfaction", "mean_stars", "official_rating"]

Row = dict[str, object]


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
    in_map, is_read, stars, official = (
        table[name].to_numpy() for name in ("in_map", "is_read", "stars", "official_rating")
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
        own = Opinions(
            opinions.terms[rows], opinions.outcome[rows], np.zeros_like(in_map[rows], int)
        )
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
                "complaints": dict(zip(names, map(int, own.complaints.sum(axis=0)), strict=True)),
            }
        )
        if len(own.terms) < MIN_REVIEWS_FOR_PRIORITIES:
            continue
        rng = np.random.default_rng(zlib.crc32(subject.encode()))
        if fixes := list(priorities(own, impacts, rng)):
            chosen = [fix.driver for fix in fixes]
            gains = map_gains(drivers[rows][in_map[rows]], chosen, all_weights, rng)
            for rank, (fix, gain) in enumerate(zip(fixes, gains, strict=True), 1):
                named = {"subject": subject, "driver": names[fix.driver], "outcome": outcome}
                ranked.append(fix._asdict() | gain | named | {"rank": rank})
    return scores, ranked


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
