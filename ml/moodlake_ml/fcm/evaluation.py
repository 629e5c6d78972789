"""Fits one segment's map, and evaluates it as the paper does, against regression baselines.

Only the process that fits a baseline imports scikit-learn, which takes seconds.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from moodlake_ml.fcm.fits import (
    FitResults,
    Key,
    Mask,
    Reviews,
    curve_sizes,
    evaluation_tasks,
    r_squared,
    run_fits,
)
from moodlake_ml.fcm.model import Array, activate

ALL_REVIEWS = "all"  # the segment that holds every review
MIN_REVIEWS, MIN_MENTIONS, MIN_RATED = 50, 10, 10
SIGNIFICANCE = 0.05
INTERVAL = (2.5, 97.5)

QUICK_BASELINES = ("mean", "linear")
BASELINES = (*QUICK_BASELINES, "random_forest", "mlp", "xgboost")
MAX_BASELINE_REVIEWS = 50_000  # a larger segment is sampled
SLOW_SHARE = 0.25  # of a map's sample. With all of it, the slow models would take most of a run


@dataclass(frozen=True)
class Topology:
    """Every driver has an edge to the target. `driver_edges` adds (source, target) pairs."""

    names: Sequence[str]  # the drivers, then the target
    driver_edges: Sequence[tuple[str, str]] = ()

    @property
    def target(self) -> int:
        return len(self.names) - 1

    def sources(self) -> dict[int, list[int]]:
        found = {self.target: list(range(self.target))}
        for source, target in dict.fromkeys(self.driver_edges):
            found.setdefault(self.names.index(target), []).append(self.names.index(source))
        return found


class Result(NamedTuple):
    """A row of the evaluation table."""

    test: str
    model: str
    value: float
    reviews: int
    level: int = 0
    sd: float | None = None
    p_value: float | None = None
    subjects: int | None = None


@dataclass(frozen=True)
class FittedMap:
    concepts: pd.DataFrame
    weights: pd.DataFrame  # the edges to the target come first, in the drivers' order
    results: list[Result]
    resampled: Array  # resamples by drivers, of the edges to the target


def fit_map(reviews: Reviews, topology: Topology) -> FittedMap:
    fits = run_fits(reviews, evaluation_tasks(reviews, topology.sources()))
    of_target = {kind: o for (kind, concept), o in fits.items() if concept == topology.target}
    concepts = _concepts(reviews, topology)
    edges = _edges(fits, topology, concepts["mentions"].tolist(), _permutation_p(of_target))
    results = list(_results(reviews, topology, of_target))
    return FittedMap(concepts, pd.DataFrame(edges), results, of_target["resample"].weights)


def result_table(results: Iterable[Result]) -> pd.DataFrame:
    table = pd.DataFrame(list(results), columns=Result._fields).dropna(subset="value")
    return table.astype({"sd": float, "p_value": float, "subjects": "Int64"})


def _kfold_result(model: str, r2: Array, count: int) -> Result:
    return Result("kfold_r2", model, float(r2.mean()), count, sd=float(r2.std(ddof=1)))


def _concepts(reviews: Reviews, topology: Topology) -> pd.DataFrame:
    """Returns each concept's frequency and mean score: the paper's Table 1."""
    scores = reviews.scores.astype(float)
    mentions, sums = reviews.all_reduce(
        np.stack([np.isfinite(scores).sum(0), np.nansum(scores, 0)])
    )
    return pd.DataFrame(
        {
            "concept": topology.names,
            "role": ["driver"] * topology.target + ["target"],
            "mentions": mentions.astype(int),
            "share": mentions / reviews.count,
            "mean_score": sums / np.where(mentions > 0, mentions, np.nan),
            "activation": sums / reviews.count,
        }
    )


def _permutation_p(fits: Mapping[str, FitResults]) -> float:
    (real,), shuffled = fits["holdout"].r2, fits["shuffle"].r2
    return np.nan if np.isnan(real) else (1 + int((shuffled >= real).sum())) / (1 + len(shuffled))


def _edges(
    fits: Mapping[Key, FitResults], topology: Topology, mentions: Sequence[int], p_value: float
) -> Iterator[dict[str, object]]:
    """Yields each edge's weight and interval, and whether it is a finding.

    The map has no bias term, so weights absorb the target's mean even if they explain nothing. An
    interval that excludes zero is therefore a finding only if the map beats both the mean baseline
    and the permutation test.
    """
    for concept, sources in topology.sources().items():
        folds = fits["fold", concept]
        explains = folds.r2.mean() > 0 and (concept != topology.target or p_value < SIGNIFICANCE)
        lows, highs = np.percentile(fits["resample", concept].weights, INTERVAL, axis=0)
        for source in sources:
            weights, low, high = folds.weights[:, source], lows[source], highs[source]
            fewest = min(mentions[source], mentions[concept])
            known = 1 if fewest else np.nan  # an edge that no review mentions has no weight
            yield {
                "source": topology.names[source],
                "target": topology.names[concept],
                "weight": known * weights.mean(),
                "weight_sd": known * weights.std(ddof=1),
                "mentions": mentions[source],
                "weight_low": known * low,
                "weight_high": known * high,
                "finding": bool(explains and fewest >= MIN_MENTIONS and low * high > 0),
            }


def _results(
    reviews: Reviews, topology: Topology, fits: Mapping[str, FitResults]
) -> Iterator[Result]:
    tested = int(reviews.all_reduce(reviews.held_out.sum(keepdims=True, dtype=float))[0])
    (r2,), shuffled = fits["holdout"].r2, fits["shuffle"].r2
    yield Result("holdout_r2", "fcm", r2, tested)
    yield _kfold_result("fcm", fits["fold"].r2, reviews.count)
    yield _stars_correlation(reviews, fits["holdout"].weights[0])
    yield Result("permutation_p", "fcm", _permutation_p(fits), tested)
    yield Result("permutation_mean_r2", "fcm", shuffled.mean(), tested, sd=shuffled.std(ddof=1))
    for number, value in enumerate(shuffled, 1):
        yield Result("permutation_r2", "fcm", value, tested, number)
    for driver, without in zip(topology.names[:-1], fits["ablation"].r2, strict=True):
        yield Result("ablation_r2_loss", driver, r2 - without, tested)
    for size, value in zip(curve_sizes(reviews), fits["curve"].r2, strict=True):
        yield Result("learning_curve_r2", "fcm", value, tested, size)


def _stars_correlation(reviews: Reviews, weights: Array) -> Result:
    """Returns Pearson's r between held-out predictions and star ratings."""
    rated = reviews.held_out & np.isfinite(reviews.stars)
    predicted = activate(reviews.drivers[rated], weights)
    terms = np.stack([np.ones(len(predicted)), predicted, reviews.stars[rated]])
    products = reviews.all_reduce(terms @ terms.T)
    count, sums = products[0, 0], products[0, 1:]
    spread = products[1:, 1:] - np.outer(sums, sums) / max(count, 1)
    defined = count >= MIN_RATED and spread.diagonal().min() > 1e-9 * count
    r = spread[0, 1] / np.sqrt(spread.diagonal().prod()) if defined else np.nan
    return Result("holdout_stars_r", "fcm", float(np.clip(r, -1, 1)), int(count))


def baseline_results(reviews: Reviews, name: str) -> list[Result]:
    """Tests the baseline called `name` on the same splits as the map."""
    from sklearn.exceptions import ConvergenceWarning

    def r2(tested: Mask) -> Array:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = _new_baseline(name, reviews).fit(
                reviews.drivers[~tested], reviews.target[~tested]
            )
        predicted = model.predict(reviews.drivers[tested])
        return r_squared(predicted, reviews.target[tested], tested[tested])

    return [
        Result("holdout_r2", name, float(r2(reviews.held_out)), int(reviews.held_out.sum())),
        _kfold_result(name, np.array(list(map(r2, reviews.folds))), len(reviews)),
    ]


def _new_baseline(name: str, reviews: Reviews) -> Any:
    from sklearn.dummy import DummyRegressor
    from sklearn.ensemble import RandomForestRegressor
    from sklearn.linear_model import LinearRegression
    from sklearn.neural_network import MLPRegressor

    if name == "random_forest":
        return RandomForestRegressor(min_samples_leaf=5, max_features=0.5, random_state=0)
    if name == "mlp":
        # Small batches, or a few hundred reviews give too few steps between checks on progress.
        batch = int(np.clip(len(reviews) // 20, 8, 200))
        return MLPRegressor(
            hidden_layer_sizes=(64, 32), batch_size=batch, early_stopping=True, random_state=0
        )
    if name == "xgboost":
        from xgboost import XGBRegressor

        return XGBRegressor(n_estimators=300, learning_rate=0.05, max_depth=4, n_jobs=1)
    return {"mean": DummyRegressor, "linear": LinearRegression}[name]()
