"""The two protocols, as a grid of independent fits over folds of the sessions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

import numpy as np
import pandas as pd

from moodlake_ml.forecast.catalog import BASELINE, MODELS, PAPER, WALK_FORWARD
from moodlake_ml.forecast.contract import Plan, Positions, Recipe, training_origins
from moodlake_ml.forecast.inputs import best_features

REVISION = 2  # raise it when a fit's forecasts change, or lakes will reuse their saved fits
PAPER_HORIZONS = (1, 7)
PAPER_ROWS = (
    (),
    *((name,) for name in ("company_count", "emotion", "emotion_interaction")),
    ("emotion", "emotion_interaction"),
    *((f"{name}_sentiment",) for name in ("textblob", "vader", "finance")),
)

TESTED_SHARE = {WALK_FORWARD: 0.4, PAPER: 0.2}
# In months. Each divides the next, so a growing history keeps boundaries that it already had.
PERIODS = (1, 3, 6, 12, 24, 48, 96)
SESSIONS_PER_MONTH = 21
MIN_TRAINED, MIN_TESTED = 90, 30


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


def tested_origins(days: Sequence[date], protocol: str, folds: int) -> list[Positions]:
    """Returns the positions that each fold forecasts from, for at most `folds` folds.

    A fold's first origin is the last session before a calendar period, so a new session moves no
    fold. The last fold runs to the latest session.
    """
    months = np.array([12 * day.year + day.month - 1 for day in days])
    # The latest month counts as whole, so nothing below changes until the next one begins.
    finished = int(np.searchsorted(months, months[-1]))
    sessions = finished + SESSIONS_PER_MONTH
    tested = sessions * TESTED_SHARE[protocol]
    if protocol == PAPER:
        folds = 1
    starts = np.flatnonzero(np.diff(months // _period(tested, folds))) + 1
    starts = starts[starts >= MIN_TRAINED]
    nearest = np.abs(starts - min(sessions - tested, finished - MIN_TESTED)).argmin()
    bounds = [*starts[nearest:][:folds], len(days)]
    return [np.arange(start, end) - 1 for start, end in pairwise(bounds)]


def _period(tested: float, folds: int) -> int:
    """Returns the period, in months, that gives about `folds` folds, and two at the least."""
    longest = 1.5 * tested / SESSIONS_PER_MONTH / max(folds, 3)
    return max((months for months in PERIODS if months <= longest), default=1)
