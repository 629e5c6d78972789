"""Fills in what happened after each live forecast, in the units that the forecast used."""

from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import cache
from math import isclose, nan
from statistics import median

import pandas as pd

from moodlake_ml.forecast.catalog import BASELINE

Closes = Mapping[tuple[str, date], float]  # by sector and date

SAME_ADJUSTMENT = 1e-3  # adjusted closes are often rounded to cents


def with_actuals(
    record: pd.DataFrame,
    closes: Closes,
    splits: Collection[tuple[str, date]],
    trained_closes: Callable[[str], Mapping[date, float]],
) -> pd.DataFrame:
    """Returns the record with `actual`, and `corrected` for forecasts made from a wrong close.

    A split or dividend rescales all the closes before it, and a correction does not. The closes
    that the baseline's saved model learned from tell which it was. A close beyond one of a sector's
    `splits`, which were not adjusted for, is in other units, and so is no outcome.
    """
    origins = list(
        zip(record["sector"], record["origin_date"], record["origin_close"], strict=True)
    )
    files = zip(origins, record["model"], record["model_file"], strict=True)
    baseline_file = {origin: file for origin, model, file in files if model == BASELINE}

    @cache
    def adjustment(sector: str, file: str | None) -> float | None:
        then = trained_closes(file) if file else {}
        ratios = [then[day] / closes[sector, day] for day in then if (sector, day) in closes]
        return median(ratios) if ratios else None

    def outcome(origin: tuple[str, date, float], target: date, known: float) -> tuple[float, bool]:
        sector, day, close = origin
        if (sector, day) not in closes:
            return known, False
        scale, corrected = close / closes[sector, day], False
        if scale != 1 and (adjusted := adjustment(sector, baseline_file.get(origin))):
            corrected = adjusted == 1 or not isclose(scale, adjusted, rel_tol=SAME_ADJUSTMENT)
            scale = adjusted if corrected else scale
        if any(split_sector == sector and day < split <= target for split_sector, split in splits):
            return nan, corrected
        return closes[sector, target] * scale if (sector, target) in closes else known, corrected

    outcomes = list(map(outcome, origins, record["target_date"], record["actual"]))
    table = pd.DataFrame(outcomes, record.index, ["actual", "corrected"])
    return record.assign(**table.astype({"actual": float, "corrected": bool}))
