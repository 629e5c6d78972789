"""Adds to the record of live forecasts. Only those from the latest session can be replaced."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import numpy as np
import pandas as pd

from moodlake_ml.forecast.contract import PRICES
from moodlake_ml.forecast.live.models import ModelStore
from moodlake_ml.forecast.tasks import Result, RunTasks

KEY = ["sector", "model", "features", "horizon", "origin_date"]


def new_forecasts(
    record: pd.DataFrame,
    histories: Mapping[str, pd.DataFrame],
    names: Sequence[str],
    models: ModelStore,
    run: RunTasks,
) -> dict[tuple[str, str], Result]:
    """Returns, by sector and model, the forecasts that the record lacks or that new data changes.

    New settings alone replace nothing, or a record could be tuned after the event.
    """
    tasks, recorded, final = {}, {}, {}
    for sector, history in histories.items():
        day, close = history.iloc[-1][["session_date", "close"]]
        of_sector = record[record["sector"] == sector]
        latest = of_sector[of_sector["origin_date"] == day]
        is_past = (of_sector["origin_date"] > day).any()  # as when the latest news was erased
        for name in names:
            key, recipe = (sector, name), models.plan.recipes(name)[0]
            rows = latest[(latest["model"] == name) & (latest["features"] == recipe.inputs)]
            same_settings = rows["model_file"].str.startswith(models.folder(sector, name))
            recorded[key] = rows.set_index("horizon")
            final[key] = rows["horizon"][
                is_past | (~same_settings & (rows["origin_close"] == close))
            ]
            if set(recipe.horizons) - set(final[key]):
                tasks[key] = models.task(name, history)
    results = dict(zip(tasks, run(list(tasks.values())), strict=True))
    for key, made in results.items():
        if not isinstance(made, str):
            is_new = _differs(made, recorded[key]) & ~made["horizon"].isin(final[key])
            results[key] = made[is_new].assign(made_at=datetime.now(UTC))
    return results


def with_new(record: pd.DataFrame, new: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Returns the record with the new forecasts, which replace any with the same key."""
    rows = [row for table in (record, *new) for row in table.to_dict("records")]
    table = pd.DataFrame(rows, columns=record.columns)
    return table.drop_duplicates(KEY, keep="last", ignore_index=True)


def _differs(made: pd.DataFrame, recorded: pd.DataFrame) -> pd.Series:
    prices = [*PRICES, "origin_close"]
    before = recorded.reindex(made["horizon"]).set_axis(made.index)
    now, then = (each[prices].to_numpy(float) for each in (made, before))
    # Another machine may differ in the last digits.
    same = np.isclose(now, then, rtol=1e-7, atol=0, equal_nan=True).all(axis=1)
    return (made["model_file"] != before["model_file"]) | ~pd.Series(same, made.index)
