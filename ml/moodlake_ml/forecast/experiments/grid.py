"""The two protocols, as a grid of independent fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from moodlake_ml.forecast.catalog import BASELINE, MODELS, PAPER
from moodlake_ml.forecast.contract import Positions, Recipe, training_origins
from moodlake_ml.forecast.experiments.folds import tested_origins
from moodlake_ml.forecast.plan import Plan
from moodlake_ml.forecast.selection import best_features

REVISION = 2  # raise it when a fit's forecasts change, or lakes will reuse their saved fits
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

    @property
    def origins(self) -> Positions:
        """The tested origins, and under the paper's protocol the training origins too."""
        tested = np.arange(self.first, self.last + 1)
        if self.protocol != PAPER or MODELS[self.recipe.model].zero_shot:
            return tested
        return np.concatenate([training_origins(self.first + 1, self.recipe)[0], tested])


def cells(history: pd.DataFrame, protocol: str, models: Sequence[str], plan: Plan) -> list[Cell]:
    """Returns every fit that the protocol needs for one sector."""
    folds = tested_origins(history["session_date"].tolist(), protocol, plan.folds)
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
