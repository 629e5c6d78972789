"""Simulated sector histories, and a way to run the experiment grid without Ray."""

import numpy as np
import pandas as pd

from moodlake_ml.forecast.experiments import grid, scoring
from moodlake_ml.forecast.plan import Plan

NEWS = ["signal", "finance_sentiment", "article_count", "emotion_magnitude"]


def plan(**changes):
    settings = dict(horizons=[1, 7], folds=2, seeds=1, seed=0, max_epochs=3, best_features=1)  # noqa: C408
    return Plan(["signal"], NEWS, **settings | changes)


def simulate(seed=0, sessions=200, effect=0.0):
    """A random walk whose next return is moved by `effect` times today's signal."""
    rng = np.random.default_rng(seed)
    news = pd.DataFrame(rng.normal(size=(sessions, len(NEWS))), columns=NEWS)
    returns = rng.normal(0, 0.01, sessions) + effect * news["signal"].shift(fill_value=0)
    news.loc[::9, "finance_sentiment"] = np.nan
    return news.assign(
        sector=f"Sector {seed}",
        session_date=pd.bdate_range("2021-01-04", periods=sessions).date,
        close=100 * np.exp(returns.cumsum()),
    )


def experiments(histories, models, plan, protocol="walk-forward"):
    results = [
        (cell, grid.run_cell(cell, history))
        for history in histories
        for cell in grid.cells(history, protocol, models, plan)
    ]
    return scoring.score(results, {history["sector"][0]: history for history in histories})
