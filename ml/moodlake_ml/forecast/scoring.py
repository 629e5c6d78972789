"""Scores a grid's forecasts and ranks the features, with p-values corrected for many tests."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.sandwich_covariance import S_hac_simple

from moodlake_ml.forecast.catalog import BASELINE, MODELS, PAPER
from moodlake_ml.forecast.contract import PRICES, Array
from moodlake_ml.forecast.fitted import answered
from moodlake_ml.forecast.grid import Cell
from moodlake_ml.forecast.history import after_break
from moodlake_ml.forecast.inputs import degrees_of_freedom, f_scores
from moodlake_ml.forecast.tasks import Result

EXPERIMENT = ["sector", "protocol", "model", "features", "horizon"]
_METRICS = """forecasts mae mae_vs_last_value ratio_low ratio_high p_value mae_vs_no_news p_news
    coverage mae_seed_sd mae_scaled train_mae_scaled parameters""".split()


def score(
    results: Sequence[tuple[Cell, Result]], histories: Mapping[str, pd.DataFrame]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Returns forecasts and scores. An experiment with a failed fit gets only its first error."""
    errors = {cell.experiment: result for cell, result in results[::-1] if isinstance(result, str)}
    fits = [
        (cell, result)
        for cell, result in results
        if not isinstance(result, str) and cell.experiment not in errors
    ]
    sessions = pd.concat(
        {
            sector: history[["session_date", "close"]].assign(stretch=after_break(history).cumsum())
            for sector, history in histories.items()
        }
    )
    seeds = _with_errors(_stacked(fits), sessions)
    means = seeds[seeds["tested"]].groupby([*EXPERIMENT, "origin"], sort=False)[PRICES].mean()
    forecasts = _with_errors(means.reset_index(), sessions)
    metrics = _metrics(forecasts, seeds, sessions).to_dict("index")
    by_origin = forecasts.set_index("origin").groupby(EXPERIMENT)["absolute_error"]
    losses = dict(iter(by_origin))
    keys = dict.fromkeys((*c.experiment, h) for c, _ in results for h in c.recipe.horizons)
    rows = [
        dict(zip(EXPERIMENT, key, strict=True))
        | metrics.get(key, {"forecasts": 0, "error": errors.get(key[:-1])})
        | dict(_comparisons(key, losses))
        for key in keys
    ]
    scores = pd.DataFrame(rows, columns=[*EXPERIMENT, *_METRICS, "error"])
    scores = scores.astype(dict.fromkeys(_METRICS, float) | {"error": "string"})
    adjusted = {"p_adjusted": holm(scores["p_value"]), "p_news_adjusted": holm(scores["p_news"])}
    return forecasts.drop(columns=["origin", "absolute_error"]), scores.assign(**adjusted)


def _stacked(fits: Sequence[tuple[Cell, pd.DataFrame]]) -> pd.DataFrame:
    """Returns every fit's forecasts in one table, each with its experiment and seed."""
    labels = pd.DataFrame(
        [(*cell.experiment, cell.recipe.seed, cell.first) for cell, _ in fits],
        columns=[*EXPERIMENT[:-1], "seed", "first"],
    )
    labels = labels.loc[labels.index.repeat([len(made) for _, made in fits])]
    table = pd.concat([made for _, made in fits], ignore_index=True)
    table = table.join(labels.reset_index(drop=True))
    return answered(table.assign(tested=table["origin"] >= table["first"]))


def _with_errors(forecasts: pd.DataFrame, sessions: pd.DataFrame) -> pd.DataFrame:
    """Returns the forecasts whose target has passed with no break, with its close and error."""
    origins = sessions.set_axis(["origin_date", "origin_close", "stretch"], axis=1)
    targets = sessions.set_axis(["target_date", "actual", "target_stretch"], axis=1)
    observed = (
        forecasts.assign(target=forecasts["origin"] + forecasts["horizon"])
        .join(origins, on=["sector", "origin"])
        .join(targets, on=["sector", "target"])
        .loc[lambda rows: rows["stretch"] == rows["target_stretch"]]
        .drop(columns=["target", "stretch", "target_stretch"])
        .reset_index(drop=True)
    )
    return observed.assign(absolute_error=(observed["predicted"] - observed["actual"]).abs())


def _metrics(forecasts: pd.DataFrame, seeds: pd.DataFrame, sessions: pd.DataFrame) -> pd.DataFrame:
    """Returns each experiment's own measures, indexed by EXPERIMENT."""
    low, high = forecasts["predicted_low"], forecasts["predicted_high"]
    measured = forecasts.assign(within=forecasts["actual"].between(low, high), bounded=low.notna())
    by_experiment = measured.groupby(EXPERIMENT)
    tested, trained = seeds[seeds["tested"]], seeds[~seeds["tested"]]
    by_seed = tested.groupby([*EXPERIMENT, "seed"])["absolute_error"].mean()
    table = by_experiment["absolute_error"].agg(forecasts="size", mae="mean")
    ranges = sessions["close"].groupby(level=0).agg(np.ptp).replace(0, np.nan)
    keys = table.index.to_frame()
    span = keys["sector"].map(ranges).where(keys["protocol"] == PAPER)
    trained_mae = trained.groupby(EXPERIMENT)["absolute_error"].mean().reindex(table.index)
    metrics: pd.DataFrame = table.assign(
        mae_seed_sd=by_seed.groupby(EXPERIMENT).std(),
        parameters=seeds.groupby(EXPERIMENT)["parameters"].max(),
        coverage=by_experiment["within"].mean().where(by_experiment["bounded"].all()),
        mae_scaled=table["mae"] / span,
        train_mae_scaled=trained_mae / span,
    )
    return metrics


def _comparisons(
    key: tuple[str, str, str, str, int], losses: Mapping[Any, pd.Series]
) -> Iterator[tuple[str, float]]:
    """Yields comparisons with last value and with the same model without news, on shared dates."""
    sector, protocol, model, features, horizon = key

    def against(reference: str) -> tuple[float, float, float] | None:
        other = losses.get((sector, protocol, reference, "price", horizon))
        if key not in losses or other is None:
            return None
        theirs, ours = (each.to_numpy() for each in other.align(losses[key], join="inner"))
        if not theirs.any():
            return None
        gains, reference_mae = theirs - ours, theirs.mean()
        half_width = margin(gains, horizon) / reference_mae
        return ours.mean() / reference_mae, half_width, diebold_mariano(gains, horizon)

    if compared := against(BASELINE):
        ratio, half_width, p = compared
        yield "mae_vs_last_value", ratio
        if model != BASELINE:
            yield "ratio_low", ratio - half_width
            yield "ratio_high", ratio + half_width
            yield "p_value", p
    if features != "price" and (compared := against(MODELS[model].without_news or model)):
        ratio, _, p = compared
        yield "mae_vs_no_news", ratio
        yield "p_news", p


def rank_features(history: pd.DataFrame, features: Sequence[str], levels: bool) -> pd.DataFrame:
    """Returns the features, best first, with their F-tests."""
    table = f_scores(history, features, levels)
    p_values = stats.f.sf(table["f_score"], 1, degrees_of_freedom(history, levels))
    return table.assign(p_value=p_values, rank=table.index + 1)


def feature_ranking(histories: Sequence[pd.DataFrame], features: Sequence[str]) -> pd.DataFrame:
    """Returns the paper's Figures 5 to 7 for each sector, and the same against the next return."""
    table = pd.concat(
        [
            rank_features(history, features, levels).assign(
                sector=history["sector"].iloc[0], target="close" if levels else "next_return"
            )
            for history in histories
            for levels in (True, False)
        ],
        ignore_index=True,
    )
    return table.assign(p_adjusted=table.groupby("target")["p_value"].transform(holm))


def newey_west(gains: Array, horizon: int) -> tuple[float, float]:
    """Returns the Newey-West standard error of the mean, and its degrees of freedom.

    Forecasts over several sessions overlap. With only `horizon` lags and normal tails, false
    positives would be several times too common at the small p that Holm's correction asks for.
    """
    n, centred = len(gains), gains - gains.mean()
    lags = min(n - 1, max(int(4 * (n / 100) ** (2 / 9)), 3 * (horizon - 1)))
    variance = S_hac_simple(centred, nlags=lags).item() / n
    return float(np.sqrt(max(variance, 0) / (n - lags))), n / (lags + 1)


def diebold_mariano(gains: Array, horizon: int) -> float:
    """Returns the one-sided p-value that the mean reduction in loss is above zero."""
    error, df = newey_west(gains, horizon)
    return float(stats.t.sf(gains.mean() / error, df)) if error else 1.0


def margin(gains: Array, horizon: int) -> float:
    """Returns half the width of the mean gain's 95% interval."""
    error, df = newey_west(gains, horizon)
    return float(stats.t.isf(0.025, df)) * error


def holm(p_values: pd.Series) -> pd.Series:
    """Returns Holm's adjusted p-values. A missing one stays missing, and is not counted."""
    # statsmodels' version collects garbage, which takes half a second a call in a whole run.
    ordered = p_values.dropna().astype(float).sort_values()
    adjusted: pd.Series = ordered * np.arange(len(ordered), 0, -1)
    return adjusted.cummax().clip(upper=1).reindex(p_values.index)
