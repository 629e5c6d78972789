"""Turns a grid's fits into forecasts and scores, with p-values corrected for multiple tests."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from moodlake_ml.forecast.catalog import BASELINE, MODELS, PAPER
from moodlake_ml.forecast.experiments.grid import Cell
from moodlake_ml.forecast.experiments.significance import diebold_mariano, holm, margin
from moodlake_ml.forecast.fitted import mean_of_seeds

EXPERIMENT = ["sector", "protocol", "model", "features", "horizon"]
_METRICS = """forecasts mae mae_vs_last_value ratio_low ratio_high p_value mae_vs_no_news p_news
    coverage mae_seed_sd mae_scaled train_mae_scaled parameters""".split()

Result = pd.DataFrame | str  # a fit's forecasts, or its error message


def score(
    results: Iterable[tuple[Cell, Result]], histories: Mapping[str, pd.DataFrame]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Returns forecasts and scores. An experiment with a failed fit gets only an error."""
    fits = defaultdict(list)
    for cell, result in results:
        fits[cell.experiment].append((cell, result))
    rows: list[dict[str, Any]] = []
    tables = {}
    for experiment, cell_results in fits.items():
        history = histories[experiment[0]]
        errors = [result for _, result in cell_results if isinstance(result, str)]
        made = [result for _, result in cell_results if not isinstance(result, str)]
        for horizon in cell_results[0][0].recipe.horizons:
            key = (*experiment, horizon)
            row: dict[str, Any] = dict(zip(EXPERIMENT, key, strict=True))
            if errors:
                rows.append(row | {"forecasts": 0, "error": errors[0]})
                continue
            seeds = _with_errors(pd.concat(made).query(f"horizon == {horizon}"), history)
            table = _with_errors(mean_of_seeds(seeds[seeds["tested"]], history), history)
            tables[key] = table.assign(**row).set_index("origin")
            rows.append(row | dict(_metrics(table, seeds, history, experiment[1])))
    for row in rows:
        row.update(_comparisons(row, tables))
    scores = pd.DataFrame(rows, columns=[*EXPERIMENT, *_METRICS, "error"])
    scores = scores.astype(dict.fromkeys(_METRICS, float) | {"error": "string"})
    adjusted = {"p_adjusted": holm(scores["p_value"]), "p_news_adjusted": holm(scores["p_news"])}
    forecasts = pd.concat(tables.values(), ignore_index=True).drop(columns="absolute_error")
    return forecasts, scores.assign(**adjusted)


def _with_errors(forecasts: pd.DataFrame, history: pd.DataFrame) -> pd.DataFrame:
    """Returns the forecasts whose target session has passed, with the actual close and error."""
    observed = forecasts[forecasts["origin"] + forecasts["horizon"] < len(history)]
    target = history.iloc[observed["origin"] + observed["horizon"]]
    actual = target["close"].to_numpy()
    absolute_error = (observed["predicted"] - actual).abs()
    return observed.assign(
        target_date=target["session_date"].to_numpy(), actual=actual, absolute_error=absolute_error
    )


def _metrics(
    table: pd.DataFrame, seeds: pd.DataFrame, history: pd.DataFrame, protocol: str
) -> Iterator[tuple[str, Any]]:
    yield "forecasts", len(table)
    yield "mae", table["absolute_error"].mean()
    yield "mae_seed_sd", seeds[seeds["tested"]].groupby("seed")["absolute_error"].mean().std()
    yield "parameters", seeds["parameters"].max()
    if table["predicted_low"].notna().all():
        within = table["actual"].between(table["predicted_low"], table["predicted_high"])
        yield "coverage", within.mean()
    if protocol == PAPER and (span := np.ptp(history["close"].to_numpy())):
        yield "mae_scaled", table["absolute_error"].mean() / span
        yield "train_mae_scaled", seeds.loc[~seeds["tested"], "absolute_error"].mean() / span


def _comparisons(
    row: Mapping[str, Any], tables: Mapping[Any, pd.DataFrame]
) -> Iterator[tuple[str, float]]:
    """Yields comparisons with last value and with the same model without news, on shared dates."""
    sector, protocol, model, features, horizon = key = tuple(row[name] for name in EXPERIMENT)

    def against(reference: str) -> tuple[float, float, float] | None:
        other = tables.get((sector, protocol, reference, "price", horizon))
        if key not in tables or other is None:
            return None
        gains = (other["absolute_error"] - tables[key]["absolute_error"]).dropna()
        if not (reference_mae := other["absolute_error"][gains.index].mean()) > 0:
            return None
        values = gains.to_numpy()
        half_width = margin(values, horizon) / reference_mae
        return (
            max(0, 1 - gains.mean() / reference_mae),
            half_width,
            diebold_mariano(values, horizon),
        )

    if compared := against(BASELINE):
        ratio, half_width, p = compared
        yield "mae_vs_last_value", ratio
        if model != BASELINE:
            yield from (("ratio_low", ratio - half_width), ("ratio_high", ratio + half_width))
            yield "p_value", p
    if features != "price" and (compared := against(MODELS[model].without_news or model)):
        yield from (("mae_vs_no_news", compared[0]), ("p_news", compared[2]))
