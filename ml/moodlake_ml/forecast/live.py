"""Live forecasts: the saved models that make them, their record, and what then happened.

A model is trained again when it is due. Only forecasts from the latest session can be replaced.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cache, partial
from math import isclose, nan
from statistics import median

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.catalog import BASELINE, LIVE, MIN_SESSIONS
from moodlake_ml.forecast.contract import PRICES, WINDOW, Plan, Recipe
from moodlake_ml.forecast.fitted import Card, fit, forecast, load_model, save_model
from moodlake_ml.forecast.history import digests
from moodlake_ml.forecast.tasks import Result, RunTasks, Task
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.keys import stable_key

FOLDER = "_models"

_KEY = ["sector", "model", "features", "horizon", "origin_date"]

Closes = Mapping[tuple[str, date], float]  # by sector and date

SAME_ADJUSTMENT = 1e-3  # adjusted closes are often rounded to cents


@dataclass(frozen=True)
class ModelStore:
    """Saved models: one folder per sector and settings, and one file per set of training data."""

    lake_root: UPath
    plan: Plan
    retrain_sessions: int
    data_version: int

    def folder(self, sector: str, name: str) -> str:
        """Returns the model's folder, relative to the lake."""
        key = (sector, self._recipes(name), self.retrain_sessions)
        words = re.findall(r"[a-z0-9_]+", f"{sector[:40]} {name}".lower())
        digest = stable_key(key, 10)
        return f"{FOLDER}/{'-'.join([*words, digest])}"

    def task(self, name: str, history: pd.DataFrame) -> Task:
        """Returns the task that forecasts from the last session, and first trains if it must."""
        # Counted from the history's start, so that the days on which the lake ran do not matter.
        sessions = len(history) - (len(history) - MIN_SESSIONS) % self.retrain_sessions
        known, recipes = history[:sessions], self._recipes(name)
        digest = digests(known, recipes[0].features)[-1]
        sector, last_day = known.iloc[-1][["sector", "session_date"]]
        file = f"{self.folder(sector, name)}/{last_day}-{digest:016x}.safetensors"
        fits = 0 if (self.lake_root / file).exists() else len(recipes)
        return Task(name, history, partial(self._forecast, name, file, sessions), fits * sessions)

    def trained_closes(self, file: str) -> dict[date, float]:
        """Returns the last closes that a saved model learned from, or none if its file is gone."""
        try:
            return load_model(self.lake_root / file)[0].closes
        except (FileNotFoundError, ModelError):
            return {}

    def _recipes(self, name: str) -> list[Recipe]:
        return [replace(self.plan.recipes(name)[0], seed=seed) for seed in self.plan.seeds_of(name)]

    def _forecast(
        self, name: str, file: str, sessions: int, history: pd.DataFrame, workers: WorkerGroup
    ) -> pd.DataFrame:
        if not (path := self.lake_root / file).exists():
            self._train(name, history[:sessions], path)
        card, members = load_model(path)
        made = pd.concat(forecast(each, history, np.array([len(history) - 1])) for each in members)
        mean = made.groupby("horizon", as_index=False)[PRICES].mean()
        return mean.assign(
            sector=card.sector,
            protocol=LIVE,
            model=name,
            features=self._recipes(name)[0].inputs,
            origin_date=history["session_date"].iloc[-1],
            origin_close=history["close"].iloc[-1],
            trained_through=card.trained_through,
            model_file=file,
        )

    def _train(self, name: str, known: pd.DataFrame, path: UPath) -> None:
        members = [fit(recipe, known) for recipe in self._recipes(name)]
        card = Card(
            sector=known["sector"].iloc[0],
            trained_through=known["session_date"].iloc[-1],
            data_version=self.data_version,
            recipes=[member.recipe for member in members],
            closes=dict(known[["session_date", "close"]].to_numpy()[-WINDOW:]),
        )
        save_model(path, card, [member.state for member in members])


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
    return table.drop_duplicates(_KEY, keep="last", ignore_index=True)


def _differs(made: pd.DataFrame, recorded: pd.DataFrame) -> pd.Series:
    prices = [*PRICES, "origin_close"]
    before = recorded.reindex(made["horizon"]).set_axis(made.index)
    now, then = (each[prices].to_numpy(float) for each in (made, before))
    # Another machine may differ in the last digits.
    same = np.isclose(now, then, rtol=1e-7, atol=0, equal_nan=True).all(axis=1)
    return (made["model_file"] != before["model_file"]) | ~pd.Series(same, made.index)


def with_actuals(
    record: pd.DataFrame,
    closes: Closes,
    splits: Collection[tuple[str, date]],
    trained_closes: Callable[[str], Mapping[date, float]],
) -> pd.DataFrame:
    """Returns the record with `actual`, and `corrected` for forecasts made from a wrong close.

    A split or dividend rescales all the closes before it, and a correction does not. The closes
    that the baseline's saved model learned from tell which it was. `splits` are those that the
    closes were not adjusted for. A close after one is in other units, so it gives no `actual`.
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
