"""Applies the map to each subject: its score, what to fix first, and agreement with ratings."""

import zlib
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from scipy.stats import pearsonr, spearmanr

from moodlake_ml.fcm.evaluation import INTERVAL, FittedMap, Result
from moodlake_ml.fcm.model import Array, activate
from moodlake_ml.fcm.reviews import Reviews

MINIMUM_COUNTS = (1, 5, 10)
MIN_SUBJECTS = 3  # for a correlation
MIN_REVIEWS_FOR_PRIORITIES = 5

Row = dict[str, object]


def assess(table: pd.DataFrame, fitted: FittedMap) -> tuple[list[Row], list[Row]]:
    """Returns the scores and priorities of the subjects in `table`, which has all their reviews."""
    edges = fitted.weights.head(fitted.resampled.shape[1])
    weights = edges["weight"].fillna(0).to_numpy()
    scores: list[Row] = []
    priorities: list[Row] = []
    for subject, group in table.groupby("subject"):
        drivers = Reviews.of(group).drivers.astype(float)
        scores.append(
            {
                "subject": subject,
                "reviews": len(group),
                "predicted_satisfaction": activate(drivers, weights).mean(),
                "mean_stars": group["stars"].mean(),
                "official_rating": group["official_rating"].mean(),
                "activations": dict(zip(edges["source"], drivers.mean(axis=0), strict=True)),
            }
        )
        if len(group) >= MIN_REVIEWS_FOR_PRIORITIES:
            rng = np.random.default_rng(zlib.crc32(str(subject).encode()))
            ranked = _priorities(drivers, edges, np.vstack([weights, fitted.resampled]), rng)
            priorities += [{"subject": subject, **row} for row in ranked]
    return scores, priorities


def _priorities(
    drivers: Array, edges: pd.DataFrame, weights: Array, rng: np.random.Generator
) -> Iterator[Row]:
    """Yields drivers by gain: the rise in mean prediction if each complaint about one scored 0.

    The first row of `weights` gives the estimate. The others, each with the subject's reviews
    resampled too, give its interval.
    """
    complaints = drivers < 0
    useful = (edges["finding"] & (edges["weight"] > 0)).to_numpy()
    if not (candidates := np.flatnonzero(useful & complaints.any(axis=0))).size:
        return
    unhappy = drivers[complaints[:, candidates].any(axis=1)]
    others = len(drivers) - len(unhappy)
    counts = rng.standard_exponential((len(unhappy), len(weights)))
    rest = rng.standard_gamma(others, len(weights))  # the total weight of the other reviews
    counts[:, 0], rest[0] = 1, others
    now = activate(unhappy, weights.T)

    def gain(driver: int) -> Array:
        fixed = unhappy.copy()
        fixed[:, driver] = fixed[:, driver].clip(min=0)
        rise = (counts * (activate(fixed, weights.T) - now)).sum(axis=0)
        return np.asarray(rise / (counts.sum(axis=0) + rest))

    gains = np.stack([gain(driver) for driver in candidates.tolist()])
    for rank, place in enumerate(np.argsort(-gains[:, 0], kind="stable"), 1):
        low, high = np.percentile(gains[place, 1:], INTERVAL)
        yield {
            "driver": edges["source"].iloc[candidates[place]],
            "rank": rank,
            "complaints": int(complaints[:, candidates[place]].sum()),
            "gain": gains[place, 0],
            "gain_low": low,
            "gain_high": high,
            "chance_first": (gains[:, 1:].argmax(axis=0) == place).mean(),
        }


def validation(scores: Sequence[Row]) -> Iterator[Result]:
    """Yields correlations with reviewers' stars and the official rating: the paper's Table 5."""
    predicted = "predicted_satisfaction"
    table = pd.DataFrame(scores, columns=["reviews", predicted, "mean_stars", "official_rating"])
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
