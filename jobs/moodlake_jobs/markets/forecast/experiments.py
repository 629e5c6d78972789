"""Backtests every model, and publishes the forecasts, scores, verdicts and feature ranking."""

from functools import partial

import pandas as pd

from moodlake_jobs.markets.forecast import models as forecasters
from moodlake_jobs.markets.forecast.frames import IS_LIVE, as_frame, read_histories
from moodlake_jobs.markets.forecast.tasks import report_failures, run_forecasters
from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse.markets.forecast import FEATURE_RANKING, FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.markets.sectors import FEATURES, PAPER_FEATURES, SECTOR_FEATURES
from moodlake_lakehouse.storage.partitions import Where
from moodlake_ml.forecast.experiments import grid
from moodlake_ml.forecast.experiments.ranking import feature_ranking
from moodlake_ml.forecast.experiments.run import run_grid
from moodlake_ml.forecast.experiments.scoring import score
from moodlake_ml.forecast.experiments.verdicts import verdicts
from moodlake_ml.forecast.tasks import Result


def run_experiments(context: StageContext) -> None:
    settings = context.config.forecast
    results = {table: pd.DataFrame() for table in context.stage.writes}
    if histories := read_histories(context, settings.models, FEATURES):
        results[FORECASTS], results[SCORES] = score(_run_grid(context, histories), histories)
        results[VERDICTS] = pd.DataFrame(verdicts(results[SCORES]))
        results[FEATURE_RANKING] = feature_ranking(list(histories.values()), PAPER_FEATURES)
    tables = {table: as_frame(context, table, rows) for table, rows in results.items()}
    context.publish(tables, replacing={FORECASTS: Where(f"NOT {IS_LIVE}")})
    if histories and settings.mlflow.uri:
        _log_to_mlflow(context, results[SCORES])


def _run_grid(
    context: StageContext, histories: dict[str, pd.DataFrame]
) -> list[tuple[grid.Cell, Result]]:
    settings = context.config.forecast
    plan, missing = forecasters.plan(context.config, settings.models)
    cells = [
        cell
        for history in histories.values()
        for protocol in settings.protocols
        for cell in grid.cells(history, protocol, settings.models, plan)
    ]
    runnable = [cell for cell in cells if cell.recipe.model not in missing]
    folder, run = context.store.lake.root / "_fits", partial(run_forecasters, context)
    outputs = run_grid(runnable, histories, folder, run, settings.data_parallel)
    results = list(zip(runnable, outputs, strict=True))
    results += [(c, missing[c.recipe.model]) for c in cells if c.recipe.model in missing]
    report_failures(context, [(c.sector, c.recipe.model, result) for c, result in results])
    return results


def _log_to_mlflow(context: StageContext, scores: pd.DataFrame) -> None:
    from moodlake_jobs.markets.forecast.mlflow_tracking import log_scores

    settings = context.config.forecast
    parameters = settings.model_dump(include={"folds", "seeds", "seed", "max_epochs"})
    parameters["data_version"] = context.store.lake.version(SECTOR_FEATURES)
    try:
        log_scores(scores, settings.mlflow, parameters)
    except Exception as error:  # each MLflow store has its own errors; the lake has the scores
        context.note(f"the scores were not logged to forecast.mlflow.uri: {type(error).__name__}.")
        context.unfinished = True
