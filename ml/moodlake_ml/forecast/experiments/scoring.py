"""Turns a grid's fits into forecasts and scores, with tests corrected for everything tried."""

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
_MEASURES = """forecasts mae mae_vs_last_value ratio_low ratio_high p_value mae_vs_no_news p_news
    coverage mae_seed_sd mae_scaled train_mae_scaled parameters""".split()

Result = pd.DataFrame | str  # a fit's forecasts, or why there are none


def score(
    results: Iterable[tuple[Cell, Result]], histories: Mapping[str, pd.DataFrame]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Forecasts and scores. An experiment with a failed fit has no forecasts, and an error."""
    fits = defaultdict(list)
    for cell, result in results:
        fits[cell.experiment].append((cell, result))
    rows: list[dict[str, Any]] = []
    tables = {}
    for experiment, own in fits.items():
        history = histories[experiment[0]]
        errors = [result for _, result in own if isinstance(result, str)]
        made = [result for _, result in own if not isinstance(result, str)]
        for horizon in own[0][0].recipe.horizons:
            key = (*experiment, horizon)
            row: dict[str, Any] = dict(zip(EXPERIMENT, key, strict=True))
            if errors:
                rows.append(row | {"forecasts": 0, "error": errors[0]})
                continue
            seeds = _with_errors(pd.concat(made).query(f"horizon == {horizon}"), history)
            table = _with_errors(mean_of_seeds(seeds[seeds["tested"]], history), history)
            tables[key] = table.assign(**row).set_index("origin")
            rows.append(row | dict(_own_measures(table, seeds, history, experiment[1])))
    for row in rows:
        row.update(_comparisons(row, tables))
    scores = pd.DataFrame(rows, columns=[*EXPERIMENT, *_MEASURES, "error"])
    scores = scores.astype(dict.fromkeys(_MEASURES, float) | {"error": "string"})
    adjusted = {"p_adjusted": holm(scores["p_value"]), "p_news_adjusted": holm(scores["p_news"])}
    forecasts = pd.concat(tables.values(), ignore_index=True).drop(columns="miss")
    return forecasts, scores.assign(**adjusted)


def _with_errors(forecasts: pd.DataFrame, history: pd.DataFrame) -> pd.DataFrame:
    """Those whose target has come."""
    due = forecasts[forecasts["origin"] + forecasts["horizon"] < len(history)]
    target = history.iloc[due["origin"] + due["horizon"]]
    actual = target["close"].to_numpy()
    miss = (due["predicted"] - actual).abs()
    return due.assign(target_date=target["session_date"].to_numpy(), actual=actual, miss=miss)


def _own_measures(
    table: pd.DataFrame, seeds: pd.DataFrame, history: pd.DataFrame, protocol: str
) -> Iterator[tuple[str, Any]]:
    yield "forecasts", len(table)
    yield "mae", table["miss"].mean()
    yield "mae_seed_sd", seeds[seeds["tested"]].groupby("seed")["miss"].mean().std()
    yield "parameters", seeds["parameters"].max()
    if table["predicted_low"].notna().all():
        within = table["actual"].between(table["predicted_low"], table["predicted_high"])
        yield "coverage", within.mean()
    if protocol == PAPER and (span := np.ptp(history["close"].to_numpy())):
        yield "mae_scaled", table["miss"].mean() / span
        yield "train_mae_scaled", seeds.loc[~seeds["tested"], "miss"].mean() / span


def _comparisons(
    row: Mapping[str, Any], tables: Mapping[Any, pd.DataFrame]
) -> Iterator[tuple[str, float]]:
    """Against last value, and against the same model without news, on the dates of both."""
    sector, protocol, model, features, horizon = key = tuple(row[name] for name in EXPERIMENT)

    def against(rival: str) -> tuple[float, float, float] | None:
        other = tables.get((sector, protocol, rival, "price", horizon))
        if key not in tables or other is None:
            return None
        gains = (other["miss"] - tables[key]["miss"]).dropna()
        if not (usual := other["miss"][gains.index].mean()) > 0:
            return None
        values = gains.to_numpy()
        half_width = margin(values, horizon) / usual
        return max(0, 1 - gains.mean() / usual), half_width, diebold_mariano(values, horizon)

    if compared := against(BASELINE):
        ratio, half_width, p = compared
        yield "mae_vs_last_value", ratio
        if model != BASELINE:
            yield from (("ratio_low", ratio - half_width), ("ratio_high", ratio + half_width))
            yield "p_value", p
    if features != "price" and (compared := against(MODELS[model].without_news or model)):
        yield from (("mae_vs_no_news", compared[0]), ("p_news", compared[2]))
