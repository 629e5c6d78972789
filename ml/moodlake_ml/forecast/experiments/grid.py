"""The two protocols, as a grid of independent fits."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.forecast.catalog import BASELINE, MODELS, PAPER, WALK_FORWARD
from moodlake_ml.forecast.contract import Positions, Recipe, WorkerGroup, training_origins
from moodlake_ml.forecast.experiments.ranking import best_features
from moodlake_ml.forecast.fitted import fit, forecast
from moodlake_ml.forecast.plan import Plan

REVISION = 1  # raise it when a fit's forecasts change, or lakes will reuse their saved fits
TESTED_SHARE = {WALK_FORWARD: 0.4, PAPER: 0.2}
PAPER_HORIZONS = (1, 7)
PAPER_ROWS = (
    (),
    *((name,) for name in ("company_count", "emotion", "emotion_interaction")),
    ("emotion", "emotion_interaction"),
    *((f"{name}_sentiment",) for name in ("textblob", "vader", "finance")),
)


@dataclass(frozen=True)
class Cell:
    """One fit: trained on the sessions up to `first`, and tested on origins `first` to `last`."""

    sector: str
    protocol: str
    recipe: Recipe
    first: int
    last: int

    @property
    def experiment(self) -> tuple[str, str, str, str]:
        return self.sector, self.protocol, self.recipe.model, self.recipe.inputs


def tested_origins(sessions: int, protocol: str, folds: int) -> list[Positions]:
    """Returns the positions that each fold forecasts from."""
    first = int(sessions * (1 - TESTED_SHARE[protocol]))
    return np.array_split(np.arange(first, sessions - 1), 1 if protocol == PAPER else folds)


def cells(history: pd.DataFrame, protocol: str, models: Sequence[str], plan: Plan) -> list[Cell]:
    """Returns every fit that the protocol needs for one sector."""
    folds = tested_origins(len(history), protocol, plan.folds)
    names = dict.fromkeys([BASELINE, *models])
    if protocol == PAPER:
        known = history[: folds[0][0] + 1]
        recipes = [recipe for name in names for recipe in _paper_recipes(name, known, plan)]
    else:
        controls = filter(None, (MODELS[name].without_news for name in names))
        each = [recipe for name in names for recipe in plan.recipes(name)]
        each += [
            recipe for name in controls for recipe in plan.recipes(name) if not recipe.features
        ]
        unique = {(recipe.model, recipe.inputs): recipe for recipe in each}.values()
        recipes = [replace(r, seed=seed) for r in unique for seed in plan.seeds_of(r.model)]
    sector = history["sector"].iloc[0]
    return [Cell(sector, protocol, r, int(at[0]), int(at[-1])) for r in recipes for at in folds]


def _paper_recipes(name: str, known: pd.DataFrame, plan: Plan) -> Iterator[Recipe]:
    """Yields Tables 2 to 4: the next close from each feature, and a week ahead if zero-shot."""
    both = name == BASELINE or MODELS[name].zero_shot
    recipes = replace(plan, horizons=PAPER_HORIZONS if both else (1,)).recipes(name)
    if name == "tcn":
        best = best_features(known, plan.candidates, True, plan.best_features)
        rows = dict.fromkeys([*PAPER_ROWS, tuple(plan.features), *((each,) for each in best)])
        recipes = [replace(recipes[0], features=features) for features in rows]
    return (replace(recipe, levels=True) for recipe in recipes)


def run_cell(cell: Cell, history: pd.DataFrame, workers: WorkerGroup | None = None) -> pd.DataFrame:
    """Returns the cell's forecasts, and under the paper's protocol its training forecasts too."""
    fitted = fit(cell.recipe, history[: cell.first + 1], workers)
    origins = np.arange(cell.first, cell.last + 1)
    if cell.protocol == PAPER and not MODELS[cell.recipe.model].zero_shot:
        origins = np.concatenate([training_origins(cell.first + 1, cell.recipe)[0], origins])
    made = forecast(fitted, history, origins)
    return made.assign(
        tested=made["origin"] >= cell.first, seed=cell.recipe.seed, parameters=fitted.parameters
    )


def result_file(folder: UPath, cell: Cell, history: pd.DataFrame) -> UPath:
    """Returns the cell's cache file, named by a hash of everything that the fit depends on."""
    seen = history[["session_date", "close", *cell.recipe.features]][: cell.last + 1]
    digest = hashlib.sha256(repr((REVISION, cell)).encode())
    for _, column in seen.items():
        numeric = column.dtype != object
        digest.update(column.to_numpy().tobytes() if numeric else column.to_json().encode())
    return folder / f"{digest.hexdigest()[:24]}.parquet"
