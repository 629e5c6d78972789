"""Forecasts from a sector's last session with a saved model, which is trained again when due."""

import hashlib
import re
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.forecast.catalog import LIVE
from moodlake_ml.forecast.contract import Recipe
from moodlake_ml.forecast.fitted import fit, forecast, mean_of_seeds
from moodlake_ml.forecast.plan import Plan
from moodlake_ml.forecast.saved import Card, load_model, save_model


@dataclass(frozen=True)
class ModelStore:
    """Saved models: one folder per sector and recipe, and one file per training date."""

    root: UPath
    retrain_sessions: int
    data_version: int

    def folder(self, sector: str, recipes: list[Recipe]) -> UPath:
        digest = hashlib.sha256(repr((sector, recipes)).encode()).hexdigest()[:10]
        words = re.findall(r"[a-z0-9_]+", f"{sector[:40]} {recipes[0].model}".lower())
        return self.root / "-".join([*words, digest])

    def current(self, recipes: list[Recipe], history: pd.DataFrame) -> UPath:
        """Returns the latest model's file, training one if none is recent enough."""
        sector, days = history["sector"].iloc[0], history["session_date"].tolist()
        folder = self.folder(sector, recipes)
        for day in days[: -self.retrain_sessions - 1 : -1]:
            if (file := folder / f"{day}.safetensors").exists():
                return file
        members = [fit(recipe, history) for recipe in recipes]
        card = Card(
            sector=sector,
            trained_through=days[-1],
            data_version=self.data_version,
            recipes=[member.recipe for member in members],
        )
        file = folder / f"{days[-1]}.safetensors"
        save_model(file, card, [member.state for member in members])
        return file


def live_forecast(
    name: str, history: pd.DataFrame, plan: Plan, model_store: ModelStore
) -> pd.DataFrame:
    recipe = plan.recipes(name)[0]
    file = model_store.current(
        [replace(recipe, seed=seed) for seed in plan.seeds_of(name)], history
    )
    card, members = load_model(file)
    made = [forecast(member, history, np.array([len(history) - 1])) for member in members]
    return mean_of_seeds(pd.concat(made), history).assign(
        sector=card.sector,
        protocol=LIVE,
        model=name,
        features=recipe.inputs,
        trained_through=card.trained_through,
        model_file="/".join(file.parts[-3:]),
    )
