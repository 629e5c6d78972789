"""Applies the map to each subject: its score, what to fix first, and agreement with ratings."""

import zlib
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from moodlake_ml.fcm.evaluation import FittedMap, Result
from moodlake_ml.fcm.model import Array, activate
from moodlake_ml.fcm.priorities import Row, rank_drivers

MINIMUM_COUNTS = (1, 5, 10)
MIN_SUBJECTS = 3  # for a correlation
MIN_REVIEWS_FOR_PRIORITIES = 5
VALIDATED = ["reviews", "predicted_satisfaction", "mean_stars", "official_rating"]


def assess(table: pa.Table, fitted: FittedMap) -> tuple[list[Row], list[Row]]:
    """Returns the scores and priorities of the subjects in `table`, which has all their reviews."""
    edges = fitted.weights.head(fitted.resampled.shape[1])
    names, weights = edges["source"].tolist(), edges["weight"].fillna(0).to_numpy()
    useful = (edges["finding"] & (edges["weight"] > 0)).to_numpy()
    all_weights = np.vstack([weights, fitted.resampled])

    table = table.sort_by([("subject", "ascending"), ("review_id", "ascending")])
    runs = pc.run_end_encode(table["subject"].combine_chunks())
    ends = runs.run_ends.to_numpy()
    starts = np.r_[0, ends[:-1]]
    concepts = pc.list_flatten(table["scores"]).to_numpy().reshape(len(table), -1)
    drivers = np.nan_to_num(concepts[:, :-1].astype(np.float32)).astype(float)
    ratings = (table[name].to_numpy() for name in ("stars", "official_rating"))
    means = _means(np.column_stack([activate(drivers, weights), *ratings, drivers]), starts)

    scores: list[Row] = []
    priorities: list[Row] = []
    for subject, start, end, (predicted, stars, official, *activations) in zip(
        runs.values.to_pylist(), starts.tolist(), ends.tolist(), means.tolist(), strict=True
    ):
        scores.append(
            {
                "subject": subject,
                "reviews": end - start,
                "predicted_satisfaction": predicted,
                "mean_stars": stars,
                "official_rating": official,
                "activations": dict(zip(names, activations, strict=True)),
            }
        )
        if end - start >= MIN_REVIEWS_FOR_PRIORITIES:
            rng = np.random.default_rng(zlib.crc32(subject.encode()))
            ranked = rank_drivers(drivers[start:end], names, useful, all_weights, rng)
            priorities += [{"subject": subject, **row} for row in ranked]
    return scores, priorities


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
