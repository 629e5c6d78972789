"""Simulated sector histories, and a way to run the experiment grid without Ray."""

from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.distributed.executor import InlineExecutor
from moodlake_ml.forecast import grid, scoring
from moodlake_ml.forecast.catalog import GRAPHS
from moodlake_ml.forecast.contract import Plan
from moodlake_ml.forecast.kept_fits import run_grid
from moodlake_ml.forecast.tasks import run_tasks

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
        **{name: rng.normal(size=sessions) for name in GRAPHS},
    )


def with_paper_features(history):
    names = {name for row in grid.PAPER_ROWS for name in row} - set(history)
    return history.assign(**dict.fromkeys(sorted(names), history["article_count"]))


def in_process(tasks):
    return run_tasks(tasks, InlineExecutor(), lambda *_: None)


def fit_afresh(cells, *histories):
    """Returns each cell's result, with no fit kept from before."""
    with TemporaryDirectory() as folder:
        return run_grid(cells, by_sector(histories), UPath(folder), in_process)


def by_sector(histories):
    return {history["sector"][0]: history for history in histories}


def experiments(histories, models, plan, protocol="walk-forward"):
    cells = [cell for history in histories for cell in grid.cells(history, protocol, models, plan)]
    results = fit_afresh(cells, *histories)
    assert [result for result in results if isinstance(result, str)] == []
    return scoring.score(list(zip(cells, results, strict=True)), by_sector(histories))
