"""Forecasts from a sector's last session with a saved model, which is trained again when due."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.catalog import LIVE, MIN_SESSIONS
from moodlake_ml.forecast.contract import PRICES, WINDOW, Recipe
from moodlake_ml.forecast.fitted import fit, forecast
from moodlake_ml.forecast.history import digests
from moodlake_ml.forecast.plan import Plan
from moodlake_ml.forecast.saved import Card, load_model, save_model
from moodlake_ml.forecast.tasks import Task
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.keys import stable_key

FOLDER = "_models"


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
        """Returns the last closes that a saved model learned from, if its file still tells."""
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
